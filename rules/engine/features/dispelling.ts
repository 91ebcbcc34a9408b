import { cellNumber } from "../../geometry";
import type { Condition, Origin } from "../../records/condition";
import type { StepOf } from "../../records/features/feature";
import { rowsIn } from "../../records/lookup";
import { logCheck, makeCheck, planCheck, statAmong } from "../combat/checks";
import { type Combatant, combatantOf, findCombatant } from "../core/combatant";
import { words } from "../core/phrase";
import { logNews } from "../core/tell";
import { removeCondition } from "../fight/conditions";
import type { Run } from "./use";

/** A spell above the dispelling slot takes a check against this much more than its level. */
const BASE_DIFFICULTY = 10;

const castingOf = ({ origin }: Pick<Condition, "origin">) => `${origin?.token} ${origin?.feature}`;

function overcomes(
  { play, user, origin }: Run,
  { level }: StepOf<"dispel">,
  { slot, feature }: Origin,
): boolean {
  if (slot === undefined) return false;
  if (level !== undefined) return slot <= level;
  if (slot <= (origin.slot ?? 0)) return true;
  const { stats, usualStat } = play.state.game.checks;
  const stat = statAmong(stats, "casting ability", usualStat).value;
  const terms = { roller: user, stat, kind: "check" as const, difficulty: BASE_DIFFICULTY + slot };
  const result = makeCheck(play, planCheck(play.state, terms));
  logCheck(play, result, `${result.degree >= 0 ? "overcomes" : "fails to dispel"} ${feature}`, {
    isMain: false,
  });
  return result.degree >= 0;
}

function dispelZones(run: Run, step: StepOf<"dispel">): void {
  const { play, user, cells = [] } = run;
  const aimedAt = new Set(cells.map(cellNumber));
  const met = rowsIn(play.state.zones, user.token.encounter).filter(
    ({ look, cells, enduring }) =>
      !enduring && (!step.look || step.look === look) && cells.some((cell) => aimedAt.has(cellNumber(cell))),
  );
  for (const zones of Map.groupBy(met, castingOf).values()) {
    const origin = zones[0]?.origin;
    if (!origin || !overcomes(run, step, origin)) continue;
    play.remove(
      "zones",
      zones.map(({ id }) => id),
    );
    logNews(play, `${origin.feature} is dispelled`, undefined, { tokens: [user.id] });
  }
}

/** A foe's spell is the likely one. */
function pickOne({ play, user }: Run, castings: Map<string, Condition[]>): Condition[][] {
  const spells = [...castings].flatMap(([value, [first]]) => {
    const { slot, token = "", feature = "" } = first?.origin ?? {};
    const isFriends = findCombatant(play.state, token)?.side === user.side;
    return slot === undefined ? [] : { value, label: feature, isFriends };
  });
  const likely = (spells.find(({ isFriends }) => !isFriends) ?? spells[0])?.value ?? "";
  const options = spells.map(({ value, label }) => ({ value, label }));
  const picked = options.length > 1 ? play.choose("Which spell ends?", options, likely, user.id) : likely;
  return [castings.get(picked) ?? []];
}

/** What a spell has done for good is no longer a spell, and stays. */
function dispelOn(run: Run, step: StepOf<"dispel">, { id }: Combatant): void {
  const { play } = run;
  const bearer = combatantOf(play.state, id);
  const lasting = bearer.character.conditions.filter(
    ({ expires, origin }) => expires !== "never" || origin?.concentration,
  );
  const castings = Map.groupBy(lasting, castingOf);
  for (const conditions of step.onlyOne ? pickOne(run, castings) : castings.values()) {
    const origin = conditions[0]?.origin;
    if (!origin || !overcomes(run, step, origin)) continue;
    removeCondition(play, bearer, (each) => conditions.includes(each));
    logNews(play, words`${origin.feature} on ${bearer} is dispelled`);
  }
}

export function dispel(run: Run, step: StepOf<"dispel">, targets: readonly Combatant[]): void {
  if (step.zones) dispelZones(run, step);
  else for (const target of targets) dispelOn(run, step, target);
}
