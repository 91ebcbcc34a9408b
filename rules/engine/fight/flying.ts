import { type Combatant, combatantOf, isOut } from "../core/combatant";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import { rulesOn } from "../core/rules-on";
import { isActing } from "./fight";
import { allowanceOf } from "./movement";

function setHeight(play: Play, id: string, height: number, feet = 0): void {
  const { token } = combatantOf(play.state, id);
  play.put("tokens", [{ ...token, height, spent: { ...token.spent, feet: token.spent.feet + feet } }]);
}

/** On its own turn a flier pays for each foot, and gets as far as its movement allows. Otherwise it is the GM's hand. */
export function changeHeight(play: Play, flier: Combatant, wanted: number): void {
  const { id, name, token, status } = flier;
  const allowance = status.flies && isActing(play.state, flier) && allowanceOf(play.state, flier);
  const apart = Math.abs(wanted - token.height);
  if (!allowance || apart === 0) {
    setHeight(play, id, wanted);
    return;
  }
  if (allowance.feet === 0) play.refuseUnlessForced(allowance.reason ?? `${name} has no movement left.`);
  const feet = Math.min(apart, allowance.feet || apart);
  const height = token.height + Math.sign(wanted - token.height) * feet;
  const met = rulesOn(play.state).flatMap(
    (rule) => rule.interruptions?.(play.state, flier, [token.at], height) ?? [],
  );
  for (const { resolve } of met) if (!isOut(combatantOf(play.state, id))) resolve(play);
  const after = combatantOf(play.state, id);
  if (isOut(after) || !after.status.flies) return;
  play.state.game.payForMove?.(play, after, feet);
  setHeight(play, id, height, feet);
  play.log({ text: words`${flier} flies ${height > token.height ? "up" : "down"} ${feet} ft.` });
}
