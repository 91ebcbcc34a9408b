import type { Combatant } from "./combatant";
import type { Moment } from "./log";
import { type Phrase, words } from "./phrase";
import type { Play } from "./play";

/** Logs one short sentence about a combatant, for the TV too. `account` is for the GM alone. */
export function tell(play: Play, who: Combatant, what: Phrase, account?: string, moment?: Moment): void {
  const headline = words`${who} ${what}`;
  play.log({ text: account ? words`${headline}: ${account}.` : words`${headline}.`, headline, moment });
}
