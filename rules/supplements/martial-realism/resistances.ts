import type { Combatant } from "../../engine/core/combatant";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import { sum } from "../../engine/dice/dice";
import type { Harm } from "./harm";
import { type Resistance, sheetOf } from "./sheet";

type Blow = Pick<Harm, "type" | "location" | "magical">;

/** What these resistances multiply such a blow by. */
export function factorFor(resistances: Resistance[], { type, location = "body", magical }: Blow): number {
  const effects = resistances
    .filter((each) => each.type === type && ["anywhere", location].includes(each.location))
    .filter(({ unlessMagical }) => !(unlessMagical && magical))
    .map(({ effect }) => effect);
  if (effects.includes("immune")) return 0;
  return (effects.includes("resistant") ? 0.5 : 1) * (effects.includes("vulnerable") ? 2 : 1);
}

export function describeFactor(factor: number): string | undefined {
  return { 0: "No effect", 0.5: "Halved", 2: "Doubled" }[factor];
}

/** The harm that is left when each type in it has met the victim's resistances. */
export function meetResistances(play: Play, harm: Harm, victim: Combatant): Harm {
  const { extras = [], ...whole } = harm;
  const main = { type: harm.type, amount: harm.amount - sum(extras.map(({ amount }) => amount)) };
  const left = [main, ...extras].map(({ type, amount }) => {
    const factor = factorFor(sheetOf(victim).resistances, { ...harm, type });
    if (factor === 1 || amount === 0) return amount;
    const changed = Math.floor(amount * factor);
    const effect = { 0: "immune", 2: "vulnerable" }[factor] ?? "resistant";
    play.log({
      text: words`${victim} is ${effect} to ${type ?? "it"}: ${amount} becomes ${changed}.`,
    });
    return changed;
  });
  return { ...whole, amount: sum(left) };
}

export function describeResistance({ effect, type, location, unlessMagical }: Resistance): string {
  const share = { resistant: "half", vulnerable: "double", immune: "nothing" }[effect];
  const where = location === "anywhere" ? "" : ` in the ${location}`;
  return `Takes ${share} from ${unlessMagical ? "nonmagical " : ""}${type}${where}`;
}
