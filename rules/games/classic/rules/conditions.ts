import conditionData from "../../../../assets/classic/conditions.json" with { type: "json" };
import { listed } from "../../../basics/words";
import type { Play } from "../../../engine/core/play";
import { marksFrom } from "../../../engine/features/conditions";
import { removeCondition } from "../../../engine/fight/conditions";
import type { Condition } from "../../../records/condition";
import { PRONE } from "../../../supplements/martial-realism/conditions";
import { optionsFrom } from "../../../supplements/martial-realism/fields";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { hpOf, sheetOf } from "../../../supplements/martial-realism/sheet";
import { classicSheetOf, ownSheet } from "../sheet";
import { CONDITION_NAMES, HEALTH } from "../terms";

const ID = "d20-conditions";

const UNCONSCIOUS: Condition[] = [{ id: "unconscious", label: "Unconscious", expires: "never" }];

function shedImmunities(play: Play): void {
  for (const id of play.written("characters")) {
    const character = play.state.characters.get(id);
    if (!character?.conditions.length) continue;
    const immunities: string[] = classicSheetOf({ character }).conditionImmunities;
    const shed = character.conditions.filter((each) => immunities.includes(each.id));
    removeCondition(play, { character }, (each) => shed.includes(each));
    for (const { label } of shed)
      play.log({ text: `${character.name} is immune to being ${label.toLowerCase()}.` });
  }
}

export const conditions: MartialRule = {
  id: ID,
  title: "Conditions",
  group: HEALTH,
  core: true,
  explanation: "The standard conditions change attacks, checks, saves and movement by themselves.",
  rulings: [
    "The frightened and the poisoned have disadvantage on attacks and checks. The grappled cannot move.",
    "The restrained cannot move, and have disadvantage on attacks and Dexterity saves. Attacks on them have advantage.",
    "The incapacitated take no action or reaction. Nor do the paralyzed, petrified, stunned and unconscious, who also cannot move and fail Strength and Dexterity saves. Attacks on them have advantage.",
    "A hit from within 5 ft on someone paralyzed or unconscious is critical.",
    "Exhaustion gives disadvantage on checks, then half speed, then disadvantage on attacks and saves, and at 5 no movement.",
    "The GM runs the rest: charm, deafness, where the frightened may go, the resistance of the petrified, and exhaustion’s halved HP at 4 and death at 6.",
  ],
  marks: [{ condition: PRONE }, ...marksFrom(conditionData)],
  form: {
    sections: [
      {
        title: "Immune to conditions",
        fields: [
          {
            kind: "several",
            key: "conditionImmunities",
            label: "Cannot be",
            options: optionsFrom(CONDITION_NAMES),
          },
        ],
      },
    ],
  },
  paper(_, sheet) {
    const immunities = ownSheet(sheet).conditionImmunities;
    return { hpNotes: immunities.length > 0 ? [`Immune to ${listed(immunities)}`] : [] };
  },
  impliedConditions: (character) => (hpOf(sheetOf({ character })) === 0 ? UNCONSCIOUS : []),
  afterCommand: shedImmunities,
};
