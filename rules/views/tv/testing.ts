import type { Command } from "../../commands";
import { execute } from "../../commands/execute";
import type { Commit } from "../../commands/history";
import type { State } from "../../engine/core/state";
import type { Answer } from "../../engine/dice/questions";
import { campaignOf } from "../../records/lookup";
import { applyChanges, reverseChanges } from "../../records/tables";
import { Feed, type TvUpdate } from "./feed";
import type { PlayerMoment } from "./moments";
import type { News } from "./news";
import type { PlayerView } from "./player-view";
import { FIRST_PRESENTATION, type Presentation } from "./presentation";
import { linesOf, storyAfter } from "./story";
import { applyPatch } from "./view-patch";

const DISPLAY = { width: 1920, height: 1080, pixelsPerInch: 50 };

/** A campaign with a TV on it, for tests: it runs commands as the main process does, and keeps what the TV is sent. */
export class Watched {
  readonly updates: TvUpdate[] = [];
  readonly feed = new Feed((update) => this.updates.push(update));
  #presentation: Presentation;
  #last?: Commit;

  constructor(public state: State) {
    this.#presentation = { ...FIRST_PRESENTATION, open: true, encounter: campaignOf(state).encounter };
    this.#show();
  }

  /** As the TV has pieced it together. */
  get view(): PlayerView | undefined {
    return this.updates.reduce<PlayerView | undefined>(
      (view, update) => (update.view ? applyPatch(view, update.view) : view),
      undefined,
    );
  }

  get headlines(): string[] {
    return this.updates.flatMap(({ news = [] }) => news.flatMap(({ headline }) => headline?.text ?? []));
  }

  get moments(): PlayerMoment[] {
    return this.updates.flatMap(({ news = [] }) => news.flatMap(({ moment }) => moment ?? []));
  }

  /** What the TV says now. */
  get story(): string[] {
    const batches = this.updates.flatMap(({ news }) => (news ? [news] : []));
    return linesOf(batches.reduce<readonly News[]>(storyAfter, [])).map(({ text }) => text);
  }

  present(change: Partial<Presentation>): void {
    this.#presentation = { ...this.#presentation, ...change };
    this.#show();
  }

  /** The GM forces everything. */
  run(command: Command, answers: Answer[] = []): void {
    const submission = { command, answers, force: true };
    const outcome = execute(this.state, submission);
    if (outcome.kind === "refused") throw new Error(outcome.reason);
    if (outcome.kind === "question") {
      this.#show({ changes: [], pending: { id: "", submission, ...outcome } });
      return;
    }
    const { state, changes, label, events } = outcome;
    this.state = state;
    this.#last = { changes, step: { kind: "fresh", entry: { sequence: 0, label, events } } };
    this.#show(this.#last);
  }

  undo(): void {
    if (!this.#last?.step) throw new Error("There is nothing to undo.");
    const changes = reverseChanges(this.#last.changes);
    this.state = applyChanges(this.state, changes);
    this.#show({ changes, step: { ...this.#last.step, kind: "undone" } });
  }

  #show(commit?: Commit): void {
    this.feed.show(
      this.state,
      { presentation: this.#presentation, display: DISPLAY, calibrating: false },
      commit,
    );
  }
}
