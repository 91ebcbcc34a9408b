import { type Combatant, combatantOf } from "../../engine/core/combatant";
import type { Play } from "../../engine/core/play";
import type { Interruption, Rule } from "../../engine/core/rule";
import type { State } from "../../engine/core/state";
import { tell } from "../../engine/core/tell";
import { sum } from "../../engine/dice/dice";
import { parseFormula, rangeOfFormula } from "../../engine/dice/formula";
import { playUse } from "../../engine/features/steps";
import { useOf } from "../../engine/features/use";
import { isInZone, zonesAwaiting } from "../../engine/features/zones";
import { placeOf } from "../../engine/fight/fight";
import { type Cell, cellNumber } from "../../geometry";
import { flattened } from "../../records/features/nesting";
import { rowOf, rowsIn } from "../../records/lookup";
import type { Zone } from "../../records/zone";

/** Overlapping fires, or overlapping zones of one name, act as one. Each trap goes off by itself. */
function actAsOne(a: Zone, b: Zone): boolean {
  const alike = a.name === b.name || (a.look === "fire" && b.look === "fire");
  if (!alike || a.secret || b.secret) return false;
  const cells = new Set(a.cells.map(cellNumber));
  return b.cells.some((cell) => cells.has(cellNumber(cell)));
}

function mostDamage({ feature }: Zone): number {
  const steps = flattened(feature?.activity?.steps ?? []);
  const formulas = steps.map((step) => step.kind === "damage" && parseFormula(step.amount));
  return sum(formulas.map((formula) => (formula ? rangeOfFormula(formula).most : 0)));
}

/** A zone does its work on one creature. A trap comes to light, and one that works so many times in all counts down. */
function triggerZone(play: Play, zoneId: string, tokenId: string): void {
  const zone = play.state.zones.get(zoneId);
  if (!zone) return;
  const { feature, name, origin } = zone;
  const victim = combatantOf(play.state, tokenId);
  tell(play, victim, `${zone.secret ? "sets off" : "is caught in"} ${name}`);

  const touched = play.state.fights.has(zone.encounter) ? [...zone.touched, tokenId] : [];
  const uses = feature?.uses?.refill === "never" && { ...feature.uses, count: feature.uses.count - 1 };
  if (uses && uses.count <= 0) play.remove("zones", [zoneId]);
  else
    play.put("zones", [{ ...zone, secret: false, touched, ...(uses && { feature: { ...feature, uses } }) }]);
  if (!feature?.activity) return;

  const use = useOf({ name, feature: { ...feature, kind: "hazard" } }, victim);
  playUse(play, { ...use, origin: origin ?? use.origin }, feature.activity.steps, [victim]);
}

/** Of the zones that someone meets, those that act: the worst of any that act as one, once a turn. */
function zonesThatAct(state: State, { id, token }: Combatant, met: Zone[]): Zone[] {
  if (met.length === 0) return met;
  const spent = rowsIn(state.zones, token.encounter).filter(({ touched }) => touched.includes(id));
  const acting: Zone[] = [];
  for (const zone of met.toSorted((a, b) => mostDamage(b) - mostDamage(a))) {
    if (![...spent, ...acting].some((other) => actAsOne(zone, other))) acting.push(zone);
  }
  return met.filter((zone) => acting.includes(zone));
}

function zonesEntered(state: State, mover: Combatant, path: readonly Cell[]): Interruption[] {
  function stepInto(zone: Zone): number {
    const inside = path.map((at) => isInZone(state, zone, mover, at));
    return inside.findIndex((isIn, index) => isIn && index > 0 && !inside[index - 1]);
  }
  const entered = zonesAwaiting(state, mover).filter((zone) => stepInto(zone) >= 0);
  return zonesThatAct(state, mover, entered).map((zone) => ({
    step: stepInto(zone),
    warning: zone.secret ? `Trap: ${zone.name}` : zone.name,
    stops: zone.secret,
    resolve: (play) => triggerZone(play, zone.id, mover.id),
  }));
}

/** Whoever an action has pushed or carried into a zone enters it as a walker would. */
function catchThoseMoved(play: Play): void {
  if (play.state.zones.size === 0) return;
  for (const { table, id, before } of play.changes) {
    if (table !== "tokens" || !before || !("at" in before) || !play.state.tokens.has(id)) continue;
    const moved = combatantOf(play.state, id);
    for (const { resolve } of zonesEntered(play.state, moved, [before.at, moved.token.at])) resolve(play);
  }
}

function hasRunOut(state: State, { encounter, endsInRound, maker = "" }: Zone, whoseTurn: string): boolean {
  const fight = rowOf(state, "fights", encounter);
  if (endsInRound === undefined || fight.round < endsInRound) return false;
  return fight.round > endsInRound || maker === whoseTurn || !placeOf(fight, maker);
}

function beginTurnAmongZones(play: Play, { id, token }: Combatant): void {
  for (const zone of rowsIn(play.state.zones, token.encounter)) {
    if (hasRunOut(play.state, zone, id)) {
      play.remove("zones", [zone.id]);
      play.log({ text: `${zone.name} ends.` });
    } else if (zone.touched.length > 0) {
      play.put("zones", [{ ...zone, touched: [] }]);
    }
  }
  const combatant = combatantOf(play.state, id);
  const around = zonesAwaiting(play.state, combatant).filter(
    (zone) => !zone.secret && isInZone(play.state, zone, combatant),
  );
  for (const zone of zonesThatAct(play.state, combatant, around)) triggerZone(play, zone.id, id);
}

function clearZones(play: Play, encounter: string): void {
  for (const zone of rowsIn(play.state.zones, encounter)) {
    if (!zone.prepared) play.remove("zones", [zone.id]);
    else if (zone.touched.length > 0) play.put("zones", [{ ...zone, touched: [] }]);
  }
}

export const zones: Rule = {
  id: "zones",
  title: "Zones and traps",
  group: "Improvising",
  core: true,
  explanation: "A zone acts on whoever enters it or starts a turn in it, at most once a turn.",
  rulings: [
    "A trap is a secret zone. It stops a move at its first cell, and is a secret no longer.",
    "Where fires overlap, or zones of one name, only the worst acts.",
    "A zone that someone made ends when its rounds are up, or with the fight. Whoever flies higher than 5 ft passes over.",
  ],
  ours: "All of it.",
  interruptions: zonesEntered,
  afterAction: catchThoseMoved,
  onTurnStart: beginTurnAmongZones,
  onFightEnd: clearZones,
};
