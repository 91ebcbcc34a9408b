import type { Combatant } from "../../engine/core/combatant";
import type { Play } from "../../engine/core/play";
import { severalSetting } from "../../engine/core/settings";
import { optionsFrom } from "../../engine/dice/questions";
import type { Character } from "../../records/character";
import { UNCONSCIOUS } from "./core/conditions";
import type { DynamicRule } from "./core/rule";
import { amendSheet, BOUNDS, current, hpOf, sheetOf } from "./sheet/sheet";
import { DAMAGE_TYPES } from "./terms";

const types = severalSetting({
  id: "impairment.types",
  label: "Damage types that impair",
  standard: ["mental", "alignment", "subdual", "positive", "negative"],
  options: optionsFrom(DAMAGE_TYPES),
});

function shift(play: Play, bearer: Character, by: number, { name, id }: { name: string; id?: string }): void {
  const before = sheetOf(current(play, bearer)).impairment;
  const after = Math.min(BOUNDS.hp.max, Math.max(0, before + by));
  if (after === before) return;
  amendSheet(play, bearer, { impairment: after });
  play.log({
    text: `${name}’s impairment ${by > 0 ? "rises" : "falls"} to ${after}.`,
    tokens: id ? [id] : [],
  });
}

function prefersRelief(play: Play, { id, name, status }: Combatant): boolean {
  if (status.floor === 0) return false;
  if (status.hp === status.maxHp) return true;
  const options = [
    { value: "hp", label: "Hit Points", note: `${status.hp} of ${status.maxHp}` },
    { value: "impairment", label: "Impairment", note: `Now ${status.floor}` },
  ];
  return (
    play.choose(`What does ${name} heal?`, options, status.hp === 0 ? "hp" : "impairment", id) ===
    "impairment"
  );
}

export const impairment: DynamicRule = {
  id: "impairment",
  title: "Impairment",
  group: "Dynamic Combat",
  lethal: true,
  explanation:
    "Damage to mind and spirit costs no HP, but raises the floor below which a creature passes out.",
  rulings: [
    "The listed types of damage all add to one impairment value. A blow of mixed types is split between HP and impairment.",
    "A creature is unconscious while its HP is below its impairment. With the two equal it is awake.",
    "It falls prone and drops its weapon as at 0 HP, but it is not dying, and a monster is not dead, while any HP remain.",
    "Treat Wounds and potions restore HP only. A night’s rest also lowers impairment by as much as it could heal, even at full HP.",
    "Healing energy goes wholly to HP or wholly to impairment, as the creature’s player chooses.",
    "Switching this rule off clears everyone’s impairment.",
  ],
  settings: [types],
  diversion: {
    catches: (state, type) => types.in(state).includes(type),
    take: (play, victim, amount) => shift(play, victim.character, amount, victim),
  },
  adjustStatus: (character, status) => ({ ...status, floor: sheetOf(character).impairment }),
  impliedConditions: (character) => (hpOf(character) < sheetOf(character).impairment ? UNCONSCIOUS : []),
  absorbsEnergy(play, patient, amount) {
    const relieves = prefersRelief(play, patient);
    if (relieves) shift(play, patient.character, -amount, patient);
    return relieves;
  },
  afterRest: (play, character, allowance) => shift(play, character, -allowance, { name: character.name }),
  formSection: () => ({
    title: "Impairment",
    fields: [
      {
        kind: "number",
        key: "impairment",
        label: "Impairment",
        hint: "Unconscious while HP is below this.",
        ...BOUNDS.hp,
      },
    ],
  }),
  addToSummary(_, character, summary) {
    const value = sheetOf(character).impairment;
    summary.figures.push({
      title: "HP floor",
      items: [{ label: "Impairment", value: value > 0 ? String(value) : "" }],
    });
    summary.hpNotes.push("Unconscious while HP is below impairment");
    if (value > 0 && value <= sheetOf(character).maxHp)
      summary.hpMarks.push({ at: value, label: "Impairment" });
  },
  onSwitchOff(play) {
    const impaired = [...play.state.characters.values()].filter((each) => sheetOf(each).impairment > 0);
    play.put(
      "characters",
      impaired.map((each) => ({ ...each, sheet: { ...each.sheet, impairment: 0 } })),
    );
  },
};
