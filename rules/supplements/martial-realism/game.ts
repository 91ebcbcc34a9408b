import { isOut } from "../../engine/core/combatant";
import type { Game } from "../../engine/core/game";
import { addCondition } from "../../engine/fight/conditions";
import type { Special } from "../../records/special";
import { attack } from "./actions";
import type { Base, MartialGame } from "./base";
import { PRONE } from "./conditions";
import { harmSchema, hurt } from "./harm";
import { heal, restOneDay } from "./healing";
import { martialRules } from "./rule";
import { checksOn, outcomesWith } from "./specials";
import { workOutStatus } from "./status";

const HEALING_KINDS = [
  { value: "mundane", label: "Mundane" },
  { value: "magical", label: "Magical" },
];

const onAnyBase = {
  attackAction: attack.id,
  books: [],
  status: workOutStatus,
  movementLeft: (_, { status, token }) => status.speed - token.spent.feet,

  suffer: (play, victim, harm) => hurt(play, victim, harmSchema.parse(harm)),
  damageKinds: (state) => [
    { value: "plain", label: "Plain" },
    ...martialRules(state).flatMap((rule) => rule.damageKinds ?? []),
  ],
  healingKinds: (state) => [
    ...HEALING_KINDS,
    ...martialRules(state).flatMap((rule) => rule.healingKinds ?? []),
  ],
  damage: (play, victim, amount, kind) =>
    hurt(play, victim, { amount, type: kind === "plain" ? undefined : kind }),
  heal(play, patient, amount, kind) {
    const giver = martialRules(play.state).find((rule) =>
      rule.healingKinds?.some(({ value }) => value === kind),
    );
    if (giver) giver.heal?.(play, patient, amount);
    else heal(play, patient, amount, kind === "magical" ? kind : "mundane");
  },
  land(play, faller, amount) {
    if (!isOut(faller)) addCondition(play, faller, PRONE);
    hurt(play, faller, { amount, type: "bludgeoning" });
  },
  restOneDay,
} satisfies Partial<Game>;

type OwnParts = Omit<Game, keyof typeof onAnyBase | "checks" | "outcomes"> & { stockSpecials(): Special[] };

/** A whole game from a base, with its own rules, sheet and stock. */
export function gameOn(base: Base, { stockSpecials, ...own }: OwnParts): MartialGame {
  return { ...onAnyBase, ...own, base, checks: checksOn(base), outcomes: outcomesWith(stockSpecials) };
}
