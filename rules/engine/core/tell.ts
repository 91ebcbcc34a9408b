import type { Combatant } from "./combatant";
import type { Play } from "./play";

/** Logs one short sentence about a combatant, for the TV too. `account` is for the GM alone. */
export function tell(play: Play, { id, name }: Combatant, what: string, account?: string): void {
  const headline = `${name} ${what}`;
  play.log({ text: account ? `${headline}: ${account}.` : `${headline}.`, headline, tokens: [id] });
}
