import { type Action, choice, type Plan, type Situation } from "../../engine/actions/action";
import { inflict } from "../../engine/fight/effects";
import type { Field } from "../../engine/game/forms";
import { parseDice, signed } from "../../engine/play/dice";
import { Refusal } from "../../engine/play/refusal";
import { planAttack, reachObjection } from "../attack";
import { limitToStep, stepObjection } from "../conditions";
import { describeDamage, plainDamage } from "../damage";
import { modifierField, optionsFrom, RANGE_FIELDS } from "../fields";
import { bandsOf, type Means } from "../means";
import type { MartialRule } from "../rule";
import { type MartialSheet, type Spell, sheetOf, spellSchema } from "../sheet";
import { stockSpells } from "../stock";

const ID = "cast-spell";

function asMeans(spell: Spell, index: number): Means {
  const { bonus, ...rolled } = parseDice(spell.dice) ?? { count: 0, sides: 6, bonus: 0 };
  const name = spell.name.trim() || "Spell";
  return {
    id: `spell-${index}`,
    name,
    phrase: name.toLowerCase(),
    kind: "spell",
    stat: "willpower",
    attackBonus: spell.attackBonus,
    damage: plainDamage(rolled, bonus),
    damageTypes: [],
    reach: 0,
    bands: bandsOf(spell.range),
  };
}

function spellsThat(effect: Spell["effect"], { spells }: MartialSheet): Means[] {
  return spells.flatMap((spell, index) => (spell.effect === effect ? [asMeans(spell, index)] : []));
}

const castAt: Action = {
  id: "cast",
  title: "Cast",
  summary: "Attack with a spell, rolling Willpower. A step at most.",
  icon: "fire-spell-cast",
  key: "s",
  cost: 1,
  target: "foe",
  suits: (_, actor) => spellsThat("attack", sheetOf(actor)).length > 0,
  barred: (_, actor) => stepObjection(actor),
  plan: (situation) => planAttack(situation, ({ kind }) => kind === "spell"),
};

function planHealing(situation: Situation): Plan {
  const { intent, actor, target } = situation;
  const spells = spellsThat("heal", sheetOf(actor));
  const outOfRange = ({ bands }: Means) =>
    actor.id === target.id ? undefined : reachObjection(situation, Math.max(...bands));
  const options = spells.map(({ id, name, damage }) => ({
    value: id,
    label: name,
    note: describeDamage(damage),
  }));
  const picked = choice(
    intent,
    { id: "spell", label: "Spell", options },
    spells.find((each) => !outOfRange(each))?.id,
  );
  const spell = spells.find(({ id }) => id === picked.value);
  if (!spell) throw new Refusal(`${actor.name} knows no healing spell.`);
  return {
    choices: [picked],
    notes: [`Heals ${describeDamage(spell.damage)}`],
    objection: target.status.posture === "dead" ? `${target.name} is dead.` : outOfRange(spell),
    resolve(play) {
      const { total } = play.roll(spell.damage.dice, `${actor.name}: healing`, actor.side);
      const magicalHealing = Math.max(1, total + spell.damage.bonus);
      const headline = `${actor.name} heals ${target.name}`;
      play.log({ text: `${headline} with ${spell.phrase}.`, headline, tokens: [actor.id, target.id] });
      limitToStep(play, actor, ID, "Casting");
      inflict(play, actor, {
        target: target.id,
        harm: { magicalHealing },
        label: `${magicalHealing} HP of healing`,
      });
    },
  };
}

const castHealing: Action = {
  id: "cast-healing",
  title: "Healing spell",
  summary: "Heal someone by magic, with no roll to hit. A step at most.",
  icon: "healing",
  key: "w",
  cost: 1,
  target: "ally",
  suits: (_, actor) => spellsThat("heal", sheetOf(actor)).length > 0,
  barred: (_, actor) => stepObjection(actor),
  plan: planHealing,
};

const SPELL_LIST: Field = {
  kind: "list",
  key: "spells",
  label: "Spells",
  noun: "spell",
  blank: spellSchema.parse({ name: "Spell" }),
  stock: stockSpells.map((item) => ({ label: item.name, item })),
  summary: (spell) => `${spell.name}, ${spell.dice}`,
  fields: [
    { kind: "text", key: "name", label: "Name" },
    { kind: "select", key: "effect", label: "Effect", options: optionsFrom(["attack", "heal"]) },
    { kind: "dice", key: "dice", label: "Dice" },
    { ...modifierField("attackBonus", "To hit"), shownWhen: { key: "effect", oneOf: ["attack"] } },
    ...RANGE_FIELDS,
  ],
};

function spellRows(sheet: MartialSheet): string[][] {
  const attacks = spellsThat("attack", sheet).map(({ name, attackBonus, damage, bands }) => [
    name,
    signed(sheet.willpower + attackBonus),
    `${describeDamage(damage)} damage`,
    `${[...new Set(bands)].join("/")} ft`,
  ]);
  const cures = spellsThat("heal", sheet).map(({ name, damage, bands }) => [
    name,
    "No roll",
    `Heals ${describeDamage(damage)}`,
    `${Math.max(...bands)} ft`,
  ]);
  return [...attacks, ...cures];
}

export const castSpell: MartialRule = {
  id: ID,
  title: "Casting spells",
  group: "Manoeuvres",
  explanation: "A spell needs steady hands and breath, so casting one leaves only a step.",
  rulings: [
    "The step may come before the spell or after it.",
    "An attacking spell rolls Willpower against Defense, and counts as a ranged attack. A healing spell needs no roll, and is magical healing.",
  ],
  ours: "Spells are entries on the sheet, each with its own dice and range.",
  form: { sections: [{ title: "Spells", fields: [SPELL_LIST] }] },
  paper(_, sheet) {
    const rows = spellRows(sheet);
    const blankRows = rows.length > 0 ? 1 : 0;
    return {
      tables: [{ title: "Spells", columns: ["Spell", "To hit", "Effect", "Range"], rows, blankRows }],
    };
  },
  actions: [castAt, castHealing],
  means: (sheet) => spellsThat("attack", sheet),
  attackObjection: ({ actor, means }) => (means.kind === "spell" ? stepObjection(actor) : undefined),
  afterAttack(play, { actor, means }) {
    if (means.kind === "spell") limitToStep(play, actor, ID, "Casting");
  },
};
