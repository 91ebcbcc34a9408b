import { z } from "zod";
import { isOut } from "../engine/fight/combatant";
import { addCondition } from "../engine/fight/conditions";
import type { Game } from "../engine/game/game";
import { countdownTurns } from "../engine/turn-orders/countdown-turns";
import { PRONE } from "./conditions";
import { REST_KINDS, restOneDay } from "./core/natural-healing";
import { movementLeft } from "./core/one-action";
import { sheetForm } from "./form";
import { harmSchema, hurt } from "./harm";
import { heal } from "./healing";
import { rosterColumns } from "./roster";
import { type MartialRule, martialRules } from "./rule";
import { MARTIAL_RULES, TACTICAL } from "./rules";
import { DAMAGE_TYPES, sheetSchema } from "./sheet";
import { workOutStatus } from "./status";
import { stockFoes } from "./stock";
import { summarise } from "./summary";

const idsOf = (rules: MartialRule[]) => rules.map(({ id }) => id);

/** What one combatant can hand to `inflict` for another. */
const inflictedSchema = z.union([harmSchema, z.object({ magicalHealing: z.int() })]);

export const martial: Game = {
  id: "martial",
  title: "Martial Realism",
  pitch: "Short, deadly 2d6 fights with few hit points, where position decides who walks away.",
  credit:
    "After the TTRPG Martial Realism supplement. The base game, the stock characters and every number marked as a default are Riposte’s own.",
  rules: MARTIAL_RULES,
  presets: [
    { title: "Core only", rules: [] },
    { title: "Tactical", rules: idsOf(TACTICAL) },
    { title: "Everything", rules: idsOf(MARTIAL_RULES.filter(({ core, turnOrder }) => !core && !turnOrder)) },
  ],
  standard: { rules: idsOf([...TACTICAL, countdownTurns]), grid: "square", diagonals: "equal" },
  attackAction: "attack",
  books: [],

  sheetSchema,
  blankSheet: () => sheetSchema.parse({}),
  sheetForm,
  summarise,
  rosterColumns,
  stockFoes,

  status: workOutStatus,
  movementLeft,

  suffer(play, victim, inflicted) {
    const effect = inflictedSchema.parse(inflicted);
    if ("magicalHealing" in effect) heal(play, victim, effect.magicalHealing, "magical");
    else hurt(play, victim, effect);
  },
  damageKinds: (state) => [
    { value: "plain", label: "Plain" },
    ...martialRules(state).flatMap((rule) => rule.damageKinds ?? []),
  ],
  healingKinds: () => [
    { value: "mundane", label: "Mundane" },
    { value: "magical", label: "Magical" },
  ],
  damage: (play, victim, amount, kind) =>
    hurt(play, victim, { amount, type: DAMAGE_TYPES.find((type) => type === kind) }),
  heal: (play, patient, amount, kind) => heal(play, patient, amount, kind === "magical" ? kind : "mundane"),
  land(play, faller, amount) {
    if (!isOut(faller)) addCondition(play, faller, PRONE);
    hurt(play, faller, { amount, type: "bludgeoning" });
  },
  restKinds: REST_KINDS,
  restOneDay,
};
