import type { Combatant } from "./combatant";
import type { LogEvent, Moment } from "./log";
import { type Phrase, words } from "./phrase";
import type { Play } from "./play";

/** Logs one short sentence, for the TV too. `account` is for the GM alone. */
export function logNews(play: Play, headline: Phrase, account?: string, more?: Partial<LogEvent>): void {
  play.log({ text: account ? words`${headline}: ${account}.` : words`${headline}.`, headline, ...more });
}

/** The same, for a sentence that starts with a combatant. */
export function tell(play: Play, who: Combatant, what: Phrase, account?: string, moment?: Moment): void {
  logNews(play, words`${who} ${what}`, account, { moment });
}
