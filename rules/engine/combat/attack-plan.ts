import type { Plan } from "../core/action";
import type { Attack } from "../core/attack";
import type { AttackProcedure, SureHit } from "../core/combat";
import { buildCheck, type Check, type Modifier, totalOf } from "../core/modifiers";
import { allAnswers, firstAnswer, rulesWith } from "../core/rules-on";
import { describeFormula } from "../dice/formula";
import type { Circumstance } from "../passives/circumstance";
import { featureModifiers } from "../passives/modifiers";
import { activePassives, hasKnack, preventedBy } from "../passives/passives";
import { asAttacker, asTarget, blowOf, resolveAttack } from "./attack";
import { damageBonuses } from "./damage";
import { addedDefense } from "./defense";

/** What an attack is up against: the sheet's figure, and all that rules and features add to it. */
export function defenseAgainst<A extends Attack>(procedure: AttackProcedure<A>, attack: A): Modifier[] {
  const own = procedure.defense(attack);
  return [
    ...own,
    ...allAnswers(rulesWith(attack.state, "defenseModifiers"), (rule) => rule.defenseModifiers(attack)),
    ...addedDefense(asTarget(attack), totalOf(own)),
  ];
}

export function lessWhatIsIgnored(circumstance: Circumstance, lines: Modifier[]): Modifier[] {
  const ignoring = activePassives(circumstance, "ignores");
  if (ignoring.length === 0) return lines;
  return lines.map((line) => {
    const cause = ignoring.find(({ passive }) => passive.what.includes(line.ignoredAs ?? line.id));
    return cause && line.applies ? { ...line, applies: false, reason: cause.name } : line;
  });
}

function checkOf<A extends Attack>(procedure: AttackProcedure<A>, attack: A): Check {
  const { state, intent } = attack;
  const { dice, stack } = state.game.checks;
  const modifiers = [
    ...procedure.toHit(attack),
    ...allAnswers(rulesWith(state, "attackModifiers"), (rule) => rule.attackModifiers(attack)),
    ...featureModifiers(asAttacker(attack), "attack"),
    ...featureModifiers(asTarget(attack), "attacked"),
  ];
  const isElusive = hasKnack(asTarget(attack), "elusive");
  const parts = {
    dice,
    against: procedure.against(state),
    modifiers: lessWhatIsIgnored(asAttacker(attack), modifiers).map((line) =>
      isElusive && line.edge === "advantage" ? { ...line, applies: false, reason: "Elusive" } : line,
    ),
    defense: lessWhatIsIgnored(asAttacker(attack), defenseAgainst(procedure, attack)),
  };
  return buildCheck(intent, parts, stack);
}

/** Why the rules or a feature forbid this attack, reach and range aside. */
export function attackObjection(attack: Attack): string | undefined {
  if (hasKnack(asTarget(attack), "out-of-reach")) return `${attack.target.name} is beyond all reach.`;
  const cause = preventedBy(asAttacker(attack), attack.tags);
  return cause
    ? `${cause}: ${attack.actor.name} cannot attack ${attack.target.name} this way.`
    : firstAnswer(rulesWith(attack.state, "attackObjection"), (rule) => rule.attackObjection(attack));
}

function withTags<A extends Attack>(attack: A, more: (string | false | undefined)[]): A {
  const added = more.filter((tag) => typeof tag === "string");
  return added.length === 0 ? attack : { ...attack, tags: [...attack.tags, ...added] };
}

function notesOn<A extends Attack>(procedure: AttackProcedure<A>, attack: A, sure?: SureHit): string[] {
  const bonuses = damageBonuses(asAttacker(attack)).map(
    (part) => `${part.name}: ${[describeFormula(part), part.type, "damage"].filter(Boolean).join(" ")}`,
  );
  const byRules = allAnswers(rulesWith(attack.state, "attackNotes"), (rule) => rule.attackNotes(attack));
  return sure?.finishing
    ? [sure.note]
    : [...(sure ? [sure.note] : []), ...procedure.notes(attack, sure), ...bonuses, ...byRules];
}

/** The one plan of any attack. The game has picked the weapon, and says why it is out of reach if it is. */
export function planAttack<A extends Attack>(
  procedure: AttackProcedure<A>,
  bare: A,
  objection?: string,
): Plan {
  const isMagic = bare.tags.includes("weapon") && hasKnack(asAttacker(bare), "magic-weapons");
  const armed = withTags(bare, [isMagic && "magical"]);
  const roll = procedure.sureHit?.(armed) ?? checkOf(procedure, armed);
  const [check, sure] = "dice" in roll ? [roll, undefined] : [undefined, roll];
  const attack = withTags(armed, [
    check?.dice.keep && (check.dice.keep === "highest" ? "advantage" : "disadvantage"),
  ]);
  return {
    choices: allAnswers(rulesWith(attack.state, "attackChoices"), (rule) => rule.attackChoices(attack)),
    check,
    notes: attack.unwatched ? [] : notesOn(procedure, attack, sure),
    missile: attack.missile,
    objection: objection ?? attackObjection(attack),
    harmful: true,
    planned: {
      attack,
      judge: (against, rolled) => procedure.judge(against, rolled, attack),
      blow: (play, degree) => blowOf(play, procedure, attack, degree),
    },
    resolve: (play) => resolveAttack(play, procedure, attack, roll),
  };
}
