import type { Character } from "../../records/character";
import type { FigureName } from "../../records/features/passives";
import { borneBy } from "../core/borne";
import { SURRENDERED } from "../core/condition-ids";
import type { Status } from "../core/game";
import type { State } from "../core/state";
import { readAmount } from "../dice/amount";
import { type Circumstance, figuresIn } from "./circumstance";
import { activePassives } from "./passives";

/** A figure once every passive has had its say. However many things halve it, it is halved once. */
export function changedFigure(circumstance: Circumstance, figure: FigureName, plain: number): number {
  const added = new Map<string, number>();
  let [least, most, smaller, larger] = [plain, Infinity, 1, 1];
  for (const each of activePassives(circumstance, "figure")) {
    const { passive, name, index, owner } = each;
    if (passive.figure !== figure) continue;
    const numberOf = (amount: string) =>
      readAmount(amount, figuresIn({ ...circumstance, self: owner }, each)).bonus;
    if (passive.least) least = Math.max(least, numberOf(passive.least));
    if (passive.most) most = Math.min(most, numberOf(passive.most));
    if (passive.add) {
      const [amount, before = 0] = [numberOf(passive.add), added.get(`${name}:${index}`)];
      added.set(`${name}:${index}`, Math.abs(amount) > Math.abs(before) ? amount : before);
    }
    smaller = Math.min(smaller, passive.times ?? 1);
    larger = Math.max(larger, passive.times ?? 1);
  }
  for (const amount of added.values()) least += amount;
  return Math.max(0, Math.min(most, Math.floor(least * smaller * larger)));
}

/** How far the character's features can attack a foe from. */
function longestShot(state: State, character: Character): number {
  const ranges = borneBy(state, character).features.map(({ feature: { activity } }) =>
    activity?.aim === "foe" && activity.steps.some(({ kind }) => kind === "attack")
      ? (activity.range ?? 0)
      : 0,
  );
  return Math.max(0, ...ranges);
}

/** What features and conditions make of the status that a game has worked out from a sheet. */
export function withFeatures(state: State, character: Character, status: Status): Status {
  const circumstance = { state, self: { character, status } };
  const prevented: Status["prevented"] = {};
  for (const { name, passive } of activePassives(circumstance, "prevents")) {
    for (const what of passive.what) prevented[what] ??= name;
  }
  const changed = {
    ...status,
    prevented,
    speed: prevented.movement ? 0 : changedFigure(circumstance, "speed", status.speed),
    actions: changedFigure(circumstance, "actions", status.actions),
    range: Math.max(status.range, longestShot(state, character)),
  };
  return character.conditions.some(({ id }) => id === SURRENDERED)
    ? { ...changed, reach: 0, range: 0 }
    : changed;
}
