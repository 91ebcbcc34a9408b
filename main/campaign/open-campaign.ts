import type { Submission } from "../../rules/commands/execute";
import type { Commit, Pending, Verdict } from "../../rules/commands/history";
import type { State } from "../../rules/engine/core/state";
import { callsOnStock } from "../../rules/engine/features/summoning";
import type { Change } from "../../rules/records/tables";
import type { CampaignFile } from "../storage/campaign-file";
import type { PictureStore } from "../storage/pictures";

/** Whichever campaign is open. Features hold on to this, and read from it each time. */
export class OpenCampaign {
  tvWitness: CampaignFile["tvWitness"] = () => undefined;
  /** Hears of a state that the next command is likely to make. */
  onAnticipated: (state: State) => void = () => {};
  private readonly commitListeners: ((commit: Commit) => void)[] = [];
  private readonly switchListeners: (() => void)[] = [];

  constructor(public current: CampaignFile) {
    this.switchTo(current);
  }

  get state(): State {
    return this.current.state;
  }

  get file(): string {
    return this.current.connection.file;
  }

  get pending(): Pending | undefined {
    return this.current.pending;
  }

  get pictures(): PictureStore {
    return this.current.pictures;
  }

  past(most: number): ReturnType<CampaignFile["past"]> {
    return this.current.past(most);
  }

  /** Throws, with a message fit to show, if the file cannot be written. */
  submit(submission: Submission): Verdict {
    return this.current.submit(submission);
  }

  anticipate(submission: Submission): readonly Change[] | undefined {
    const likely = this.current.anticipate(submission);
    if (likely) this.onAnticipated(likely.state);
    return likely?.changes;
  }

  /** Called once the commit is on the disk and `state` has moved on. */
  onCommit(listener: (commit: Commit) => void): void {
    this.commitListeners.push(listener);
  }

  onSwitch(listener: () => void): void {
    this.switchListeners.push(listener);
  }

  switchTo(next: CampaignFile): void {
    this.current = next;
    next.onCommit = (commit) => {
      tell(this.commitListeners, commit);
      this.loadStockIfNeeded();
    };
    this.loadStockIfNeeded();
    next.tvWitness = () => this.tvWitness();
    tell(this.switchListeners, undefined);
  }

  /** A command cannot wait for the library, so it is loaded as soon as someone could call on it. */
  private loadStockIfNeeded(): void {
    const { characters, game } = this.state;
    if ([...characters.values()].some(callsOnStock)) game.loadLibrary?.().catch(console.error);
  }
}

/** What has happened stays so: one listener's fault must not read as a failed command, or silence the rest. */
function tell<News>(listeners: ((news: News) => void)[], news: News): void {
  for (const listener of listeners) {
    try {
      listener(news);
    } catch (error) {
      console.error(error);
    }
  }
}
