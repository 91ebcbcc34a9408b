// The one path of all damage: it is rolled, reactions answer, it meets defenses, and the victim suffers it.

import { words } from "../../engine/core/phrase";
import type { ResistanceEffect } from "../../records/features/passives";
import { amountOf, type Harm, type Portion, tagsOfHarm } from "../../records/harm";
import type { Blow } from "../core/combat";
import { type Combatant, combatantOf, findCombatant } from "../core/combatant";
import { type DamagePart, emit } from "../core/events";
import type { Play } from "../core/play";
import { readAmount } from "../dice/amount";
import { sum } from "../dice/dice";
import { inflict, suffer } from "../fight/effects";
import { type Circumstance, figuresIn } from "../passives/circumstance";
import { activePassives } from "../passives/passives";
import { rollByFace } from "./dice-by-face";
import { rollWithLowDice } from "./low-dice";

/** What the dealer's passives add to damage. Those of one name count once. */
export function damageBonuses(circumstance: Circumstance): (DamagePart & { name: string; once?: boolean })[] {
  const bonuses = activePassives(circumstance, "bonus").filter(({ passive }) =>
    passive.to.includes("damage"),
  );
  const once = new Map(bonuses.map((each) => [`${each.name}:${each.index}`, each]));
  const parts = [...once.values()].map((each) => {
    const { name, passive, owner } = each;
    const formula = readAmount(passive.amount, figuresIn({ ...circumstance, self: owner }, each));
    return {
      ...formula,
      name,
      type: passive.type ?? "",
      purpose: name,
      stacking: passive.stacking,
      once: passive.once,
    };
  });
  const { stack = (lines) => lines } = circumstance.state.game.checks;
  const lines = parts.map(({ name, bonus, stacking }) => ({
    id: name,
    source: "features",
    label: name,
    value: bonus,
    type: stacking,
    applies: true,
  }));
  const stacked = stack(lines);
  return parts.filter((_, index) => stacked[index]?.applies);
}

type Rolled = Pick<Harm, "portions" | "topFace" | "hasPair">;

const promptFor = ({ name }: Combatant, { purpose = "damage" }: DamagePart) => `${name}: ${purpose}`;

/** `known` is the part's total, if that is rolled already. */
function withPart(play: Play, blow: Blow, rolled: Rolled, part: DamagePart, known?: number): Rolled {
  const roller = blow.source ?? blow.victim;
  const isMain = rolled.portions.length === 0;
  const prompt = promptFor(roller, part);
  const [dice] = part.terms;
  let { topFace, hasPair } = rolled;
  let total: number;
  if (known !== undefined) {
    total = known;
  } else if (part.byFace && dice && part.terms.length === 1) {
    const faces = rollByFace(play, dice, part, prompt, roller);
    hasPair = new Set(faces).size < faces.length;
    total = sum(faces) + part.bonus;
  } else if (part.low && dice && part.terms.length === 1) {
    total = rollWithLowDice(play, dice, part, prompt, roller) + part.bonus;
  } else if (isMain && blow.mindsTopFace && dice && part.terms.length === 1) {
    const roll = play.roll(dice, prompt, roller, part.bonus);
    if (play.showedTopFace(dice, roll, roller.id)) topFace = dice.sides;
    total = roll.total + part.bonus;
  } else {
    total = play.rollFormula(part, prompt, roller);
  }
  const whole = Math.max(part.least ?? -Infinity, total);
  const amount = part.halved
    ? Math.max(Math.min(whole, play.state.game.combat.leastHalved), Math.floor(whole / 2))
    : whole;
  const type = part.type || (rolled.portions[0]?.type ?? "");
  const like = rolled.portions.find((each) => each.type === type);
  const portions = like
    ? rolled.portions.map((each) => (each === like ? { type, amount: each.amount + amount } : each))
    : [...rolled.portions, { type, amount }];
  return { portions, topFace, hasPair };
}

/** Each part's roll is merged with those before it, so that odds grow with the sum of the dice and not their product. */
function rollParts(play: Play, blow: Blow, count = blow.parts.length): Rolled {
  const part = blow.parts[count - 1];
  if (!part) return { portions: [] };
  return play.decide(
    () => withPart(play, blow, rollParts(play, blow, count - 1), part),
    ({ portions }) => portions.map(({ amount }) => amount).join(),
  );
}

/** The table is asked for a blow's dice in one form, but for a weapon's own where their faces matter. */
function rollAtOnce(play: Play, blow: Blow): Rolled {
  const roller = blow.source ?? blow.victim;
  const apart = blow.mindsTopFace || blow.parts[0]?.low || blow.parts[0]?.byFace ? 1 : 0;
  const first = rollParts(play, blow, apart);
  const rest = blow.parts.slice(apart);
  const asked = rest.map((part) => ({ formula: part, prompt: promptFor(roller, part) }));
  const totals = play.rollFormulas(`${roller.name}: damage`, asked, roller);
  return rest.reduce((rolled, part, index) => withPart(play, blow, rolled, part, totals[index]), first);
}

/** Resistance halves and rounds down before vulnerability doubles. */
export function afterResistance(amount: number, effects: readonly ResistanceEffect[]): number {
  if (effects.includes("immune")) return 0;
  const halved = effects.includes("resistant") ? Math.floor(amount / 2) : amount;
  return effects.includes("vulnerable") ? 2 * halved : halved;
}

function throughDefenses(play: Play, victim: Combatant, harm: Harm, rolled: Portion): Portion {
  const { state } = play;
  const { type, amount, effects } = state.game.combat.defend(state, victim, harm, rolled);
  const circumstance = {
    state,
    self: victim,
    target: findCombatant(play.state, harm.source),
    tags: tagsOfHarm(harm),
  };
  const own = activePassives(circumstance, "resistance")
    .filter(({ passive }) => !passive.types?.length || passive.types.includes(type))
    .map(({ passive }) => passive.effect);
  const ignores = harm.tags?.includes("ignores resistance");
  const all = [...effects, ...own].filter((effect) => !(ignores && effect === "resistant"));
  const left = afterResistance(amount, all);
  if (left !== amount) {
    const effect =
      left > amount ? "vulnerable" : (left === 0 && all.find((each) => each === "immune")) || "resistant";
    play.log({ text: words`${victim} is ${effect} to ${type || "this"}: ${amount} becomes ${left}.` });
  }
  return left === rolled.amount ? { type, amount: left } : { type, amount: left, rolled: rolled.amount };
}

function arrive(play: Play, victim: Combatant, rolled: Harm): Harm {
  const portions = rolled.portions.map((each) => (each.amount < 0 ? { ...each, amount: 0 } : each));
  const whole = { ...rolled, portions };
  const { harm = whole } =
    amountOf(whole) === 0
      ? {}
      : emit(play, {
          name: "before-damage",
          subject: victim,
          other: findCombatant(play.state, whole.source),
          tags: tagsOfHarm(whole),
          harm: whole,
        });
  const now = combatantOf(play.state, victim.id);
  return { ...harm, portions: harm.portions.map((each) => throughDefenses(play, now, harm, each)) };
}

/** Gives features their moment to lower a roll of damage, before anyone takes it. */
export function afterRolling(
  play: Play,
  subject: Combatant,
  other: Combatant,
  harm: Harm,
  isForSeveral = false,
): Harm {
  const tags = isForSeveral || 2 * amountOf(harm) >= other.status.hp ? ["grave"] : undefined;
  return emit(play, { name: "rolls-damage", subject, other, tags, harm }).harm ?? harm;
}

/** Rolls a blow and inflicts it. Returns what got through, though on a shared count that is yet to be felt. */
export function dealDamage(play: Play, plain: Blow): Harm {
  const blow = plain.details?.criticals ? (play.state.game.combat.critical?.(play, plain) ?? plain) : plain;
  const { source, victim, details } = blow;
  const rolled = play.hypothetical || blow.parts.length < 2 ? rollParts(play, blow) : rollAtOnce(play, blow);
  const whole = { ...details, ...rolled, source: source?.id };
  const isRoll = source && blow.parts.some(({ terms }) => terms.length > 0);
  const harm = arrive(play, victim, isRoll ? afterRolling(play, source, victim, whole) : whole);
  const label = harm.finishing ? "a deathblow" : `${amountOf(harm)} damage`;
  inflict(play, source ?? victim, { target: victim.id, harm, label });
  return harm;
}

/** Damage that nobody deals and that waits for nothing, such as a fall's or the GM's own. */
export function takeDamage(
  play: Play,
  victim: Combatant,
  amount: number,
  type: string,
  tags?: string[],
): void {
  suffer(play, victim.id, arrive(play, victim, { portions: [{ type, amount }], tags }));
}

/** For a game to ask when a blow would leave its victim with no HP: whether a feature leaves it at 1 instead. */
export function survivesAtOne(play: Play, victim: Combatant, harm: Harm): boolean {
  const other = findCombatant(play.state, harm.source);
  return (
    emit(play, { name: "would-drop", subject: victim, other, tags: tagsOfHarm(harm), harm }).averted === true
  );
}
