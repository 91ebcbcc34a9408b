import { capitalised, listed } from "../../../basics/words";
import { combatantOf } from "../../../engine/core/combatant";
import type { Modifier } from "../../../engine/core/modifiers";
import type { Play } from "../../../engine/core/play";
import type { Mark } from "../../../engine/core/rule";
import { conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { ARMS_LENGTH } from "../../../supplements/martial-realism/attack-modes";
import { halveSpeed, PRONE } from "../../../supplements/martial-realism/conditions";
import { optionsFrom } from "../../../supplements/martial-realism/fields";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import type { SheetOwner } from "../../../supplements/martial-realism/sheet";
import { edgeFrom } from "../base";
import { EFFECTS, effectsOn } from "../condition-list";
import { abilityBehind } from "../numbers";
import { classicSheetOf, ownSheet } from "../sheet";
import { CONDITION_NAMES, HEALTH } from "../terms";

const ID = "d20-conditions";

const MARKS: Mark[] = Object.entries(EFFECTS).map(([id, { icon }]) => {
  const condition = { id, label: capitalised(id), icon };
  if (id === "exhaustion") return { condition: { ...condition, expires: "never" }, max: 6 };
  return { condition: { ...condition, expires: id === "petrified" ? "never" : "fight-end" } };
});

function edgesOn(owner: SheetOwner, roll: "attacks" | "attacked" | "checks"): Modifier[] {
  return effectsOn(owner).flatMap(({ name, [roll]: edge }) => {
    const label = roll === "attacked" ? `Target is ${name}` : capitalised(name);
    return edge ? [edgeFrom(ID, label, edge)] : [];
  });
}

function shedImmunities(play: Play): void {
  for (const { table, id } of play.changes) {
    const character = table === "characters" && play.state.characters.get(id);
    if (!character) continue;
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
  marks: [{ condition: PRONE }, ...MARKS],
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
  status(status, owner) {
    if (status.posture === "down" || status.posture === "dead") return status;
    if (effectsOn(owner).some(({ immobile }) => immobile)) return { ...status, speed: 0 };
    return (conditionOn(owner, "exhaustion")?.value ?? 0) >= 2 ? halveSpeed(status, owner) : status;
  },
  objection(state, intent) {
    const actor = combatantOf(state, intent.actor);
    const cause = effectsOn(actor).find(({ incapacitated }) => incapacitated);
    return cause && `${actor.name} is ${cause.name}.`;
  },
  attackModifiers: ({ actor, target }) => [...edgesOn(actor, "attacks"), ...edgesOn(target, "attacked")],
  checkModifiers: (actor) => edgesOn(actor, "checks"),
  saveModifiers(roller, stat) {
    const ability = abilityBehind(stat) ?? "constitution";
    return effectsOn(roller).flatMap(({ name, hampersSaves, failsSaves }) => {
      const line = edgeFrom(ID, capitalised(name), "disadvantage");
      if (failsSaves && (ability === "strength" || ability === "dexterity"))
        return [{ ...line, edge: undefined, fails: true }];
      return hampersSaves?.includes(ability) ? [line] : [];
    });
  },
  makesCritical: ({ target, feet }) =>
    feet <= ARMS_LENGTH && effectsOn(target).some(({ helpless }) => helpless),
  afterCommand: shedImmunities,
};
