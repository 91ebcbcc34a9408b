import type { Point } from "../../geometry";
import type { Roll } from "../dice/dice";
import { mentionsIn, type Phrase } from "./phrase";

export type MomentKind =
  "critical" | "technique" | "injury" | "stray" | "down" | "death" | "fight-start" | "fight-end";

/** What earns an event the TV's screen for a beat. */
export interface Moment {
  kind: MomentKind;
  /** The token whose portrait is shown. Without it, the first that the headline names. */
  who?: string;
  /** "Sprained arm". Without it, the TV has a title for each kind. */
  title?: string;
  /** "−1 to Strikes". */
  meaning?: string;
  /** A game icon to show beside the title. */
  icon?: string;
}

/** Whether the TV was showing the encounter in which something happened, showing another, or closed. */
export type TvWitness = "here" | "elsewhere" | "closed";

export interface LogEvent {
  /** A plain sentence for the GM's log. */
  text: Phrase;
  /** What bore on a roll, in small print: "Roll: Flanking +1 · Defense: Cover +2". */
  reasons?: string;
  /** Those whom it concerns without naming them. */
  tokens?: string[];
  /** A few words for the players, with no numbers from a foe's sheet. */
  headline?: Phrase;
  moment?: Moment;
  /** The GM's alone, such as a secret check: the TV is told nothing of it. */
  secret?: boolean;
  /** How an action's main roll went. Odds count these. */
  result?: "critical" | "hit" | "miss";
  /**
   * Damage dealt, before it is capped by the HP left; negative for healing. Odds chart these.
   * `impairment` is how much of the amount impairs and costs no HP.
   */
  damage?: { token: string; amount: number; impairment?: number };
  /** A blow or a projectile to animate. */
  motion?: { kind: "strike" | "shot" | "arc"; from: Point; to: Point };
  /** It waits for the end of a shared count, and is told again when it happens. */
  foretold?: boolean;
  /** It is for the GM to run, so it comes up on the card. */
  byHand?: boolean;
  /** Starts a new part of the log, such as a round. */
  heading?: boolean;
  /** The dice rolled since the previous event; the engine fills this in. */
  rolls?: Roll[];
  /** On a step's first event: what the TV was doing. The session fills this in, for the players' story. */
  tv?: TvWitness;
}

/** The tokens that an event is about: those that it names, in order, and then the rest. */
export function concernedIn({ text, headline, tokens = [], damage }: LogEvent): string[] {
  const named = [...mentionsIn(headline), ...mentionsIn(text)].map(({ token }) => token);
  return [...new Set([...named, ...tokens, ...(damage ? [damage.token] : [])])];
}
