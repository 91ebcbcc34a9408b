import { dice } from "../play/dice";
import type { Play } from "../play/play";
import { rulesOn } from "../rules/rules-on";
import { combatantOf } from "./combatant";

/** Drops a token from its height to the ground. */
export function fall(play: Play, tokenId: string): void {
  const { token, name, side } = combatantOf(play.state, tokenId);
  if (token.height === 0) return;
  const byRule = rulesOn(play.state).find((rule) => rule.fallDice);
  const count = byRule?.fallDice?.(token.height) ?? Math.floor(token.height / 10);
  const { total } = play.roll(dice(count, 6), `${name}: damage from falling ${token.height} ft`, side);
  play.put("tokens", [{ ...token, height: 0 }]);
  play.log({ text: `${name} falls ${token.height} ft.`, headline: `${name} falls`, tokens: [tokenId] });
  if (count > 0) play.state.game.land(play, combatantOf(play.state, tokenId), total);
}
