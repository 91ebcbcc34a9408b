import conditionData from "../../../../assets/classic/conditions.json" with { type: "json" };
import { listed } from "../../../basics/words";
import { combatantOf } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import { rulesWith } from "../../../engine/core/rules-on";
import type { State } from "../../../engine/core/state";
import { optionsFrom } from "../../../engine/dice/questions";
import { marksFrom } from "../../../engine/features/conditions";
import { addCondition, conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { fightOf } from "../../../engine/fight/fight";
import { sameCell } from "../../../geometry";
import type { Character } from "../../../records/character";
import type { Condition } from "../../../records/condition";
import { rowOf } from "../../../records/lookup";
import { PRONE } from "../../../supplements/martial-realism/conditions";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { hpOf, type SheetOwner, sheetOf } from "../../../supplements/martial-realism/sheet";
import { classicSheetOf, ownSheet } from "../sheet";
import { CONDITION_NAMES, HEALTH } from "../terms";
import { applyExhaustion, easeExhaustion, withExhaustion } from "./exhaustion";

const ID = "d20-conditions";

const UNCONSCIOUS: Condition[] = [{ id: "unconscious", label: "Unconscious", expires: "never" }];

/** Bookkeeping, with no badge. */
const EMPTY_HANDED: Condition = { id: "empty-handed", label: "Empty-handed", expires: "fight-end" };

function isUnconscious(one: SheetOwner): boolean {
  const sheet = sheetOf(one);
  return !sheet.dead && (hpOf(sheet) === 0 || conditionOn(one, "unconscious") !== undefined);
}

function shedImmunities(play: Play, character: Character): void {
  const immunities: string[] = classicSheetOf({ character }).conditionImmunities;
  const shed = character.conditions.filter((each) => immunities.includes(each.id));
  removeCondition(play, { character }, (each) => shed.includes(each));
  for (const { label } of shed)
    play.log({ text: `${character.name} is immune to being ${label.toLowerCase()}.` });
}

/** The unconscious lie where they fell, and so wake up prone. */
function lieDown(play: Play, bearer: SheetOwner): void {
  if (!conditionOn(bearer, "unconscious") || conditionOn(bearer, PRONE.id)) return;
  const sheet = classicSheetOf(bearer);
  if (hpOf(sheet) > 0 && !sheet.conditionImmunities.includes("prone")) addCondition(play, bearer, PRONE);
}

/** The weapon of one who falls lies with them, so that they wake armed. It is left behind if they are moved. */
function leaveWeapons(play: Play, before: State): void {
  for (const id of play.written("tokens")) {
    const [from, to] = [before.tokens.get(id)?.at, play.state.tokens.get(id)?.at];
    if (!from || !to || sameCell(from, to)) continue;
    const [was, now] = [combatantOf(before, id), combatantOf(play.state, id)];
    if (![was, now].every(isUnconscious) || conditionOn(now, EMPTY_HANDED.id) || !fightOf(before, was))
      continue;
    for (const rule of rulesWith(play.state, "disarm")) rule.disarm(play, was);
    addCondition(play, now, EMPTY_HANDED);
  }
}

function followConditions(play: Play, before: State): void {
  leaveWeapons(play, before);
  for (const id of play.written("characters")) {
    const character = play.state.characters.get(id);
    if (!character || character.conditions.length === 0) continue;
    shedImmunities(play, character);
    const current = { character: rowOf(play.state, "characters", id) };
    lieDown(play, current);
    applyExhaustion(play, current);
    if (conditionOn(current, EMPTY_HANDED.id) && !isUnconscious(current))
      removeCondition(play, current, EMPTY_HANDED.id);
  }
}

export const conditions: MartialRule = {
  id: ID,
  title: "Conditions",
  group: HEALTH,
  core: true,
  explanation: "The standard conditions change attacks, checks, saves and movement by themselves.",
  rulings: [
    "The poisoned have disadvantage on attacks, checks and initiative. So do the frightened while they see its source, and they cannot go nearer to it.",
    "The charmed cannot attack the charmer, or aim a harmful feature at them. The grappled cannot move.",
    "The restrained cannot move, and have disadvantage on attacks and Dexterity saves. Attacks on them have advantage.",
    "The incapacitated take no action or reaction. Nor do the paralyzed, petrified, stunned and unconscious, who also cannot move and fail Strength and Dexterity saves. Attacks on them have advantage.",
    "A hit from within 5 ft on someone paralyzed or unconscious is critical. The petrified resist all damage, and are immune to poison.",
    "The unconscious fall prone and drop their weapon. They have it again on waking, unless they were moved away from it in the fight.",
    "Exhaustion gives disadvantage on checks and initiative, then half speed, then disadvantage on attacks and saves, then half the HP maximum, then no movement, and at 6 it kills. A night’s rest takes one level off.",
    "The deafened notice a hider only by sight, and fail Perception checks if they are also blinded. What works by sound passes them by.",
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
  status: withExhaustion,
  afterRest: easeExhaustion,
  afterCommand: followConditions,
};
