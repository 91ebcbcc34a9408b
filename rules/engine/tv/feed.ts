import type { Point } from "../../geometry";
import type { LogEvent } from "../play/log";
import type { Commit } from "../protocol/campaign";
import { campaignOf, type State } from "../records/state";
import { type Glass, type Shot, shotOf } from "./framing";
import { type Gestures, type PlayerGestures, playerGestures } from "./gestures";
import { type News, newsOf } from "./news";
import { type Outlook, outlookOn, type PlayerView } from "./player-view";
import type { Presentation } from "./presentation";
import { looksSame, patchBetween, type ViewPatch } from "./view-patch";

export interface Look {
  black: boolean;
  flat: boolean;
  marks: boolean;
  /** The pixels to an inch of the ruler that is shown while the GM calibrates. */
  rulerInch?: number;
}

/** The one message that the TV receives. It holds only what has changed. */
export interface TvUpdate {
  view?: ViewPatch;
  shot?: Shot & { glides: boolean };
  look?: Look;
  gestures?: PlayerGestures;
  /** An empty list takes back what is being told. */
  news?: News[];
  ping?: Point;
}

export interface Setting {
  presentation: Presentation;
  glass: Glass;
  calibrating: boolean;
}

interface Screenful extends Pick<TvUpdate, "shot" | "look" | "gestures"> {
  view?: PlayerView;
}

/** Everything that reaches the TV passes through here, and a change that the players cannot see sends nothing. */
export class Feed {
  readonly #send: (update: TvUpdate) => void;
  #shown: Screenful = {};
  #sent: Screenful = {};
  /** Undefined unless the TV is live. */
  #outlook?: Outlook;
  #gestures: Gestures = {};
  /** The events of an open question, whose headlines have been told already. */
  #toldEarly: readonly LogEvent[] = [];

  constructor(send: (update: TvUpdate) => void) {
    this.#send = send;
  }

  /** Returns where the TV looks, or would if it were live. */
  show(state: State, { presentation, glass, calibrating }: Setting, commit?: Commit): Shot | undefined {
    const { encounter, mode, framing, flat, marks } = presentation;
    const outlook = encounter && state.encounters.has(encounter) ? outlookOn(state, encounter) : undefined;
    const shot = outlook && shotOf(outlook.view, presentation, glass);
    const changesEncounter = outlook && this.#outlook && outlook.encounter !== this.#outlook.encounter;
    this.#outlook = mode === "live" ? outlook : undefined;
    if (this.#outlook && shot) {
      this.#shown.view = this.#outlook.view;
      this.#shown.shot = { ...shot, glides: framing === "fit" || framing === "follow" };
    }
    const black = mode === "black" || !outlook || !this.#shown.view;
    this.#shown.look = { black, flat, marks, rulerInch: calibrating ? glass.pixelsPerInch : undefined };
    // The GM's window says so a moment later, and until then the TV would rule on the drag all over again.
    const hasLanded = commit?.changes.some(({ id }) => id === this.#gestures.drag?.token);
    if (hasLanded) this.#gestures = { ...this.#gestures, drag: undefined };
    const news = commit && this.#newsOf(commit);
    this.#flush({ news: changesEncounter ? [] : news });
    return shot;
  }

  gesture(gestures: Gestures): void {
    this.#gestures = gestures;
    this.#flush();
  }

  /** Returns whether the players were shown it. */
  ping(at: Point): boolean {
    const outlook = this.#outlook;
    if (!outlook || campaignOf(outlook.state).encounter !== outlook.encounter) return false;
    this.#flush({ ping: at });
    return true;
  }

  /** For a new window, which has been told nothing. A frozen picture comes back as it was. */
  resend(): void {
    this.#sent = {};
    this.#flush();
  }

  #newsOf({ step, pending }: Commit): News[] | undefined {
    const told = this.#toldEarly;
    this.#toldEarly = pending?.events ?? [];
    const outlook = this.#outlook;
    if (!outlook) return undefined;
    if (step?.kind === "undone" || (!step && !pending)) {
      return newsOf(outlook, step?.entry.events ?? told).length > 0 ? [] : undefined;
    }
    if (step?.kind === "redone") return undefined;

    const events = (step?.entry.events ?? this.#toldEarly).map((event, index) => ({
      ...event,
      ...(event.text === told[index]?.text && { headline: undefined, motion: undefined }),
      // Nobody is hurt until the last question is answered.
      ...(!step && { damage: undefined }),
    }));
    const news = newsOf(outlook, events);
    return news.length > 0 ? news : undefined;
  }

  #flush(passing: Pick<TvUpdate, "news" | "ping"> = {}): void {
    const [shown, sent] = [this.#shown, this.#sent];
    shown.gestures = this.#outlook ? playerGestures(this.#outlook, this.#gestures, shown.gestures ?? {}) : {};
    const ifChanged = <Part>(before: Part, now: Part) => (looksSame(before, now) ? undefined : now);
    const update: TvUpdate = {
      view: shown.view && patchBetween(sent.view, shown.view),
      shot: ifChanged(sent.shot, shown.shot),
      look: ifChanged(sent.look, shown.look),
      gestures: ifChanged(sent.gestures, shown.gestures),
      news: passing.news,
      ping: passing.ping,
    };
    this.#sent = { ...shown };
    if (Object.values(update).some((part) => part !== undefined)) this.#send(update);
  }
}
