import { type Action, type Choice, choice } from "../../../engine/core/action";
import { isOut } from "../../../engine/core/combatant";
import { tell } from "../../../engine/core/tell";
import { signed } from "../../../engine/dice/dice";
import { addCondition, conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { isFighting } from "../../../engine/fight/fight";
import { distance } from "../../../geometry";
import type { Condition } from "../../../records/condition";
import { bonusFrom, scaled } from "../../any-game/bonus";
import { stance } from "../../any-game/stances";
import { addedSpeed } from "../../improvising/run-and-help";
import { attackModesOf, isHarmless, isMelee } from "../attack-modes";
import { baseOf } from "../base";
import { isProne } from "../conditions";
import { describeDamage, withExtraDice } from "../damage";
import { defenseWith, toHitWith } from "../paper";
import type { MartialAttack, MartialRule } from "../rule";
import type { Wording } from "../wording";

const ID = "all-out-attack";

const EXPOSED: Condition = {
  id: "exposed",
  rule: ID,
  label: "All-out attack",
  icon: "enrage",
  expires: "next-turn-start",
};

const BONUS_DIE: Condition = {
  id: "all-out-die",
  rule: ID,
  label: "+1d6 on the next damage roll",
  icon: "rolling-dices",
  expires: "fight-end",
};

const CHARGING = "charging";

const charge: Action = {
  id: "charge",
  title: "Charge",
  summary: "Run straight at a foe, up to twice your speed, and end with an all-out attack.",
  onPaper: (_, { status }) =>
    `Run up to ${status.speed > 0 ? `${2 * status.speed} ft` : "twice your speed"} straight at a foe, and attack all-out.`,
  icon: "charging-bull",
  cost: 1,
  suits: (state, actor) => isFighting(state, actor) && !isProne(actor),
  barred: (_, { name, token }) => (token.spent.feet > 0 ? `${name} has already moved.` : undefined),
  plan: ({ actor }) => ({
    resolve(play) {
      addCondition(play, actor, {
        id: CHARGING,
        rule: ID,
        label: "Charging",
        icon: "charging-bull",
        expires: "turn-end",
        passives: [addedSpeed(actor)],
        details: actor.token.at,
      });
      tell(play, actor, "charges", `up to ${2 * actor.status.speed} ft in a straight line, then an attack`);
    },
  }),
};

/** A run is straight if it is no longer than the distance that it covers. */
function swerveObjection({ board, actor }: MartialAttack): string | undefined {
  const start = conditionOn(actor, CHARGING)?.details;
  if (!start) return undefined;
  const before = { ...actor.figure, at: { x: Number(start.x), y: Number(start.y) }, size: 1 } as const;
  const covered = distance(board, before, { ...actor.figure, size: 1 });
  return actor.token.spent.feet > covered ? "A charge must run straight, over open ground." : undefined;
}

function allOutChoice({ state, intent, target, followUp }: MartialAttack): Choice[] {
  if (followUp || isOut(target)) return [];
  const penalty = signed(scaled(state, -1));
  const options = [
    { value: "no", label: "No" },
    {
      value: "yes",
      label: "All-out",
      note: `${penalty} to hit, ${penalty} ${baseOf(state).defenseName}, +1d6`,
    },
  ];
  return [choice(intent, { id: "all-out", label: "All-out attack", options, compare: true })];
}

function isAllOut(attack: MartialAttack): boolean {
  return conditionOn(attack.actor, CHARGING) !== undefined || allOutChoice(attack)[0]?.value === "yes";
}

export const allOutAttack = ({ defense }: Wording): MartialRule => ({
  id: ID,
  title: "All-out attack",
  group: "Manoeuvres",
  explanation: `Throw yourself into any attack: −1 to hit and −1 ${defense}, for 1d6 more on your next damage roll.`,
  rulings: [
    `It stands for a charge, a frenzy or a flurry. Your ${defense} stays lowered until your next turn, hit or miss.`,
    "A miss keeps the die for your next damage roll.",
  ],
  ours: "You keep one die at most, until the fight ends. As a charge it follows a straight run of up to twice the speed.",
  actions: [charge],
  paper(state, sheet) {
    const mode = attackModesOf(state, sheet).find(isMelee);
    if (!mode) return {};
    const blow = `${toHitWith(state, sheet, mode, -1)} for ${describeDamage(withExtraDice(mode.damage, 1))}`;
    const effect = `${blow}, and ${defenseWith(state, sheet, -1)} until your next turn.`;
    return { ploys: [{ name: "All-out attack", icon: "enrage", effect }] };
  },
  owesFollowUp: (actor) => conditionOn(actor, CHARGING) !== undefined,
  whyUnavailable: (actor, mode) =>
    conditionOn(actor, CHARGING) && !isMelee(mode) ? "A charge ends in melee" : undefined,
  attackObjection: swerveObjection,
  attackVariants: () => [
    {
      title: "All-out attack",
      icon: "enrage",
      note: "Less accurate and less guarded, for 1d6 more damage",
      choices: { "all-out": "yes" },
    },
  ],
  attackChoices: allOutChoice,
  attackModifiers: (attack) => (isAllOut(attack) ? [bonusFrom(attack.state, ID, "All-out", -1)] : []),
  stances: (state) => ({ [EXPOSED.id]: stance("Attacked all-out", scaled(state, -1), ["defense"]) }),
  damage: (damage, attack) =>
    isAllOut(attack) || conditionOn(attack.actor, BONUS_DIE.id) ? withExtraDice(damage, 1) : damage,
  afterAttack(play, attack, hit) {
    if (isAllOut(attack)) addCondition(play, attack.actor, EXPOSED);
    if (hit && !isHarmless(attack.mode)) removeCondition(play, attack.actor, BONUS_DIE.id);
    else if (isAllOut(attack)) addCondition(play, attack.actor, BONUS_DIE);
    removeCondition(play, attack.actor, CHARGING);
  },
});
