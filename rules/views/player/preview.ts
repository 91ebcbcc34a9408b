import type { Command } from "../../commands";
import type { Gestures } from "../tv/gestures";
import type { Card } from "./phone-view";

/** What a player has in mind, worked out. Only its card goes to the phone. */
export interface Preview {
  card: Card;
  /** What the GM is asked to allow, where the card's title does not say it all. */
  summary?: string;
  /** What the TV shows of it. */
  gestures: Gestures;
  /** Missing while it lacks something, or the rules object. */
  command?: Command;
  /** It takes a ruling, so it waits for the GM even where others happen at once. */
  needsRuling?: boolean;
}
