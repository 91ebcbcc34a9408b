// The Ready action. A readied attack is made through the reaction attack; a move or a spell is a granted reaction.

import { offersFor } from "../../../engine/actions/offers";
import { type Action, choice, type Plan, type Situation } from "../../../engine/core/action";
import type { FightEvent } from "../../../engine/core/events";
import type { Play } from "../../../engine/core/play";
import { tell } from "../../../engine/core/tell";
import { optionNamed } from "../../../engine/dice/questions";
import { isOwnFeature } from "../../../engine/features/actions";
import { CONCENTRATING, endConcentration } from "../../../engine/features/concentration";
import { slotChoice } from "../../../engine/features/plan";
import { pay } from "../../../engine/features/resources";
import { addCondition, conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { isFighting } from "../../../engine/fight/fight";
import type { Condition } from "../../../records/condition";
import type { Feature } from "../../../records/features/feature";

export const READIED: Condition = {
  id: "readied",
  rule: "reaction-attacks",
  label: "Readied",
  icon: "stopwatch",
  expires: "next-turn-start",
};

export const READIED_MOVE: Condition = {
  ...READIED,
  id: "readied-move",
  grants: [
    {
      name: "Readied move",
      activity: { cost: "reaction", aim: "self", steps: [{ kind: "move", amount: "speed" }] },
    },
  ],
};

const PLAIN = [
  { value: "attack", label: "An attack" },
  { value: "move", label: "A move" },
];

function spellsToReady({ state, actor }: Situation): Feature[] {
  return offersFor(state, actor).flatMap(({ action, barred }) =>
    action.feature?.kind === "spell" && isOwnFeature(action) && action.cost === 1 && !barred
      ? action.feature
      : [],
  );
}

/** The spell as it is let go: already paid for, and taking the reaction. */
function asHeld({ uses, spends, passives, triggers, ...spell }: Feature, castAt?: number): Feature {
  return {
    ...spell,
    atWill: true,
    castAt,
    activity: spell.activity && { ...spell.activity, cost: "reaction" },
  };
}

function planSpell(situation: Situation, spell: Feature): Plan {
  const { actor } = situation;
  const slot = slotChoice(situation, spell);
  const level = Number(slot?.value) || spell.castAt;
  return {
    choices: slot && (slot.options?.length ?? 0) > 1 ? [slot] : [],
    notes: ["It is paid for now, and takes concentration until it is let go."],
    resolve(play) {
      pay(play, actor.character, spell, level);
      endConcentration(play, actor);
      addCondition(play, actor, {
        ...READIED,
        id: CONCENTRATING,
        label: `Readied: ${spell.name}`,
        details: { feature: `readied ${spell.name}`, token: actor.id },
        grants: [asHeld(spell, level)],
      });
      tell(play, actor, `readies ${spell.name}`);
    },
  };
}

export const ready: Action = {
  id: "ready-attack",
  title: "Ready",
  keywords: "hold wait attack spell",
  summary: "Wait for something that you name, and then attack, move or cast a spell as your reaction.",
  icon: "stopwatch",
  cost: 1,
  suits: isFighting,
  casts: ({ choices: { readied = "attack" } }) => PLAIN.every(({ value }) => value !== readied),
  plan(situation) {
    const { intent, actor } = situation;
    const spells = spellsToReady(situation);
    const options = [...PLAIN, ...spells.map(({ name }) => optionNamed(name))];
    const picked = choice(intent, { id: "readied", label: "What", options });
    const spell = spells.find(({ name }) => name === picked.value);
    const plan: Plan = spell
      ? planSpell(situation, spell)
      : {
          resolve(play) {
            const isMove = picked.value === "move";
            addCondition(play, actor, isMove ? READIED_MOVE : READIED);
            tell(play, actor, isMove ? "readies a move" : "readies an attack");
          },
        };
    return { ...plan, choices: [picked, ...(plan.choices ?? [])] };
  },
};

/** Letting a readied spell go ends the concentration that held it. */
export function releaseSpell(play: Play, { name, subject, tags }: FightEvent): void {
  if (name !== "declares") return;
  const [held] = conditionOn(subject, CONCENTRATING)?.grants ?? [];
  if (held && tags?.includes(held.name.toLowerCase())) removeCondition(play, subject, CONCENTRATING);
}
