import type { Point } from "../../geometry";
import type { Roll } from "../dice/dice";

export interface LogEvent {
  /** A plain sentence for the GM's log. */
  text: string;
  /** What bore on a roll, in small print: "Flanking +1, Cover +2". */
  reasons?: string;
  /** Every token that `text` or `headline` names. */
  tokens?: string[];
  /** A few words for the TV, with no numbers from a foe's sheet. Shown only if players can see all of `tokens`. */
  headline?: string;
  /** The GM's alone, such as a secret check: the TV is told nothing of it. */
  secret?: boolean;
  /** How an action's main roll went. Odds count these. */
  result?: "critical" | "hit" | "miss";
  /** Damage dealt, before it is capped by the HP left; negative for healing. Odds chart these. */
  damage?: { token: string; amount: number };
  /** A blow or a projectile to animate. */
  motion?: { kind: "strike" | "shot" | "arc"; from: Point; to: Point };
  /** It waits for the end of a shared count, and is told again when it happens. */
  foretold?: boolean;
  /** Starts a new part of the log, such as a round. */
  heading?: boolean;
  /** The dice rolled since the previous event; the engine fills this in. */
  rolls?: Roll[];
}
