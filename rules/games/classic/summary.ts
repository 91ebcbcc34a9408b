import { capitalised } from "../../basics/words";
import type { State } from "../../engine/core/state";
import { signed } from "../../engine/dice/dice";
import { hitDiceLeft } from "../../engine/features/short-rest";
import type { Summary } from "../../engine/forms/summary";
import { bonusOnSheet } from "../../engine/passives/modifiers";
import type { Character } from "../../records/character";
import type { RollName } from "../../records/features/passives";
import { summaryWith } from "../../supplements/martial-realism/summary";
import { abilityModifier, checkBonus, initiativeOf, proficiencyOf, SPELLCASTING, saveBonus } from "./numbers";
import { type ClassicSheet, classicSheetOf } from "./sheet";
import { ABILITIES, SKILL_ABILITIES, SKILLS } from "./terms";

const shortName = (ability: string) => capitalised(ability.slice(0, 3));

function subtitleOf({ level, kind, challenge }: ClassicSheet): string {
  return challenge
    ? [capitalised(kind), `Challenge ${challenge}`].filter(Boolean).join(", ")
    : `Level ${level} ${kind}`.trim();
}

/** What features such as a ring add to every roll of one kind. */
type Added = (roll: RollName) => number;

function figuresOf(sheet: ClassicSheet, casts: boolean, added: Added): Summary["figures"] {
  const abilities = ABILITIES.map((ability) => ({
    label: shortName(ability),
    value: `${sheet[ability]} (${signed(abilityModifier(sheet, ability))})`,
  }));
  const saves = ABILITIES.map((ability) => ({
    label: shortName(ability),
    value: signed(saveBonus(sheet, ability) + added("save")),
  }));
  const spellAttack = checkBonus(sheet, SPELLCASTING);
  const others = [
    { label: "Proficiency", value: signed(proficiencyOf(sheet)) },
    { label: "Speed", value: `${sheet.speed} ft` },
    { label: "Initiative", value: signed(initiativeOf(sheet) + added("initiative")) },
    { label: "Passive Perception", value: String(10 + checkBonus(sheet, "perception") + added("check")) },
    ...(casts
      ? [
          { label: "Spell attack", value: signed(spellAttack + added("attack")) },
          { label: "Spell DC", value: String(8 + spellAttack) },
        ]
      : []),
  ];
  return [
    { title: "Abilities", items: abilities },
    { title: "Saves", items: saves },
    { title: "In a fight", items: others },
  ];
}

function traitTable({ skills, otherSpeeds, senses }: ClassicSheet, added: Added): Summary["tables"][number] {
  const rows = [
    [
      "Skills",
      skills.map(({ skill, bonus }) => `${capitalised(skill)} ${signed(bonus + added("check"))}`).join(", "),
    ],
    ["Other speeds", otherSpeeds],
    ["Senses", senses],
  ].filter(([, detail]) => detail);
  return { title: "Skills and traits", columns: ["Name", "Detail"], rows, blankRows: 1 };
}

function skillsOf(sheet: ClassicSheet, added: Added): Summary["skills"] {
  return SKILLS.toSorted().map((skill) => {
    const bonus = checkBonus(sheet, skill);
    const isTrained = bonus >= abilityModifier(sheet, SKILL_ABILITIES[skill]) + proficiencyOf(sheet);
    return { label: capitalised(skill), value: signed(bonus + added("check")), isTrained };
  });
}

function talliesOf(state: State, character: Character): Summary["tallies"] {
  const left = hitDiceLeft(state, character);
  return [...Map.groupBy(state.game.hitDice?.of(state, character) ?? [], (sides) => sides)].map(
    ([sides, all]) => ({
      label: `Hit dice, d${sides}`,
      all: all.length,
      spent: all.length - left.filter((each) => each === sides).length,
    }),
  );
}

export function summarise(state: State, character: Character): Summary {
  const sheet = classicSheetOf({ character });
  const casts = sheet.spellAttack !== undefined || character.features.some(({ kind }) => kind === "spell");
  const added: Added = (roll) => bonusOnSheet(state, character, roll);
  const summary = summaryWith(state, character, figuresOf(sheet, casts, added));
  return {
    ...summary,
    subtitle: subtitleOf(sheet),
    skills: skillsOf(sheet, added),
    tallies: talliesOf(state, character),
    tables: [...summary.tables, traitTable(sheet, added)],
  };
}
