import { type Combatant, combatantOf, combatantsIn, findCombatant } from "../../engine/core/combatant";
import type { FightEvent } from "../../engine/core/events";
import type { Play } from "../../engine/core/play";
import type { Interruption, Rule } from "../../engine/core/rule";
import type { State } from "../../engine/core/state";
import { tell } from "../../engine/core/tell";
import { sum } from "../../engine/dice/dice";
import { parseFormula, rangeOfFormula } from "../../engine/dice/formula";
import { ignite } from "../../engine/features/burning-zones";
import { runOf } from "../../engine/features/steps";
import { isOutOfReach, useOf } from "../../engine/features/use";
import { actsAt, isInZone, zonesAwaiting } from "../../engine/features/zones";
import { placeOf } from "../../engine/fight/fight";
import { partnerOf } from "../../engine/fight/riding";
import { type Cell, cellNumber, cellsOf, middleOf, sameCell } from "../../geometry";
import { flattened } from "../../records/features/nesting";
import type { ZoneMoment } from "../../records/features/zone-step";
import { amountOf } from "../../records/harm";
import { rowOf, rowsIn } from "../../records/lookup";
import type { Zone } from "../../records/zone";
import { drift, keepZonesCurrent } from "./moving-zones";
import { closedZonesOn, coverFromAttack, coverOfZones, whyTurnedAside } from "./zones-in-the-way";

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

const placeOfUser = (state: State, { token, figure }: Combatant) =>
  middleOf(rowOf(state, "encounters", token.encounter).map.grid, figure);

/** A zone does its work on one creature. A trap comes to light, and one that works so many times in all counts down. */
function triggerZone(play: Play, zoneId: string, tokenId: string): void {
  const zone = play.state.zones.get(zoneId);
  if (!zone) return;
  const { feature, name, origin } = zone;
  const victim = combatantOf(play.state, tokenId);
  const user = findCombatant(play.state, origin?.token) ?? victim;
  const own = useOf({ name, feature: { ...feature, name, kind: "hazard" } }, user);
  const use = {
    ...own,
    origin: origin ?? own.origin,
    ...(user !== victim && { from: placeOfUser(play.state, user) }),
  };
  if (isOutOfReach(play.state, use, victim)) return;
  tell(play, victim, `${zone.secret ? "sets off" : "is caught in"} ${name}`);

  const isOnceATurn = play.state.fights.has(zone.encounter) && !actsAt(zone, "each-step");
  const touched = isOnceATurn ? [...zone.touched, tokenId] : [];
  const uses = feature?.uses?.refill === "never" && { ...feature.uses, count: feature.uses.count - 1 };
  if (uses && uses.count <= 0) play.remove("zones", [zoneId]);
  else
    play.put("zones", [{ ...zone, secret: false, touched, ...(uses && { feature: { ...feature, uses } }) }]);
  const run = runOf(play, use);
  run.steps(run, feature?.activity?.steps ?? [], [victim]);
  if (run.latest.harm) countDamage(play, zoneId, amountOf(run.latest.harm));
}

function countDamage(play: Play, zoneId: string, dealt: number): void {
  const zone = play.state.zones.get(zoneId);
  if (!zone?.mostDamage) return;
  if (dealt < zone.mostDamage) play.put("zones", [{ ...zone, mostDamage: zone.mostDamage - dealt }]);
  else endZone(play, zone);
}

function endZone(play: Play, { id, name }: Zone): void {
  play.remove("zones", [id]);
  play.log({ text: `${name} ends.` });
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
  function stepsInto(zone: Zone): number[] {
    const inside = path.map((at) => isInZone(state, zone, mover, at));
    const steps = [...path.keys()].filter((step) => step > 0 && inside[step]);
    if (actsAt(zone, "each-step")) return steps;
    if (actsAt(zone, "moves")) return steps.slice(0, 1);
    return actsAt(zone, "enters") ? steps.filter((step) => !inside[step - 1]).slice(0, 1) : [];
  }
  const entered = zonesAwaiting(state, mover).filter((zone) => stepsInto(zone).length > 0);
  return zonesThatAct(state, mover, entered).flatMap((zone) =>
    stepsInto(zone).map((step) => ({
      step,
      warning: zone.secret ? `Trap: ${zone.name}` : zone.name,
      stops: zone.secret,
      resolve: (play: Play) => triggerZone(play, zone.id, mover.id),
    })),
  );
}

function meetZones(
  play: Play,
  id: string,
  moment: ZoneMoment,
  isNew: (zone: Zone) => boolean = () => true,
): void {
  const combatant = combatantOf(play.state, id);
  const around = zonesAwaiting(play.state, combatant).filter(
    (zone) => !zone.secret && actsAt(zone, moment) && isInZone(play.state, zone, combatant) && isNew(zone),
  );
  for (const zone of zonesThatAct(play.state, combatant, around)) triggerZone(play, zone.id, id);
}

function catchThoseReached(play: Play, before: State): void {
  for (const zone of play.state.zones.values()) {
    const was = before.zones.get(zone.id);
    if (!actsAt(zone, "reached") || was?.cells === zone.cells) continue;
    for (const each of combatantsIn(play.state, zone.encounter))
      meetZones(
        play,
        each.id,
        "reached",
        ({ id }) => id === zone.id && !(was && isInZone(play.state, was, each)),
      );
  }
}

function enterFrom(play: Play, id: string, from: Cell): void {
  const moved = combatantOf(play.state, id);
  if (sameCell(from, moved.token.at)) return;
  for (const { resolve } of zonesEntered(play.state, moved, [from, moved.token.at])) resolve(play);
}

/** Whoever an action has pushed or carried into a zone enters it as a walker would. */
function catchThoseMoved(play: Play): void {
  if (play.state.zones.size === 0) return;
  for (const { table, id, before } of play.changes) {
    if (table !== "tokens" || !before || !("at" in before) || !play.state.tokens.has(id)) continue;
    enterFrom(play, id, before.at);
  }
}

/** On a shared count a push waits for the count’s end, when its action is long over. */
function catchThosePushedLate(play: Play, before: State): void {
  if (play.state.zones.size === 0) return;
  for (const { id, held } of before.fights.values()) {
    const stillHeld = play.state.fights.get(id)?.held ?? held;
    const pushes = held.filter((effect) => "push" in effect && !stillHeld.includes(effect));
    for (const target of new Set(pushes.map((each) => each.target))) {
      const from = before.tokens.get(target)?.at;
      if (from && play.state.tokens.has(target)) enterFrom(play, target, from);
    }
  }
}

function lightUnderTheBurnt(play: Play, { name, subject, tags }: FightEvent): void {
  if (play.state.zones.size === 0 || (name !== "after-damage" && name !== "dies") || !tags?.includes("fire"))
    return;
  const { token, figure } = subject;
  const { grid } = rowOf(play.state, "encounters", token.encounter).map;
  play.aside(() => ignite(play, token.encounter, cellsOf(grid, figure)));
}

function hasRunOut(state: State, { encounter, endsInRound, maker = "" }: Zone, whoseTurn?: string): boolean {
  const fight = rowOf(state, "fights", encounter);
  if (endsInRound === undefined || fight.round < endsInRound) return false;
  return fight.round > endsInRound || maker === whoseTurn || !placeOf(fight, maker);
}

export function beginTurnAmongZones(play: Play, { id, token }: Combatant): void {
  for (const zone of rowsIn(play.state.zones, token.encounter)) {
    if (hasRunOut(play.state, zone, zone.untilTurnEnd ? undefined : id)) {
      endZone(play, zone);
    } else if (zone.touched.length > 0) {
      // Those who share this turn have had the zone’s work for it.
      const acting = play.state.fights.get(token.encounter)?.acting ?? [];
      play.put("zones", [
        { ...zone, touched: zone.touched.filter((each) => each !== id && acting.includes(each)) },
      ]);
    }
  }
  for (const zone of rowsIn(play.state.zones, token.encounter)) {
    if (zone.drifts && zone.maker === id) drift(play, zone, combatantOf(play.state, id));
  }
  meetZones(play, id, "turn-start");
}

function endTurnAmongZones(play: Play, { id, token }: Combatant): void {
  meetZones(play, id, "turn-end");
  for (const zone of rowsIn(play.state.zones, token.encounter))
    if (zone.untilTurnEnd && hasRunOut(play.state, zone, id)) endZone(play, zone);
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
    "A spell’s zone may act at other moments, spare its caster’s friends, follow its caster or reach into the air, as its sentences say.",
    "A zone that slows makes each step into it cost more, on top of difficult ground. Where two overlap, the worse counts.",
    "Where fires overlap, or zones of one name, only the worst acts.",
    "A zone that someone made ends when its rounds are up, or with the fight or a rest. Whoever flies higher than 5 ft passes over.",
  ],
  ours: "All of it.",
  interruptions(state, mover, path) {
    if (state.zones.size === 0) return [];
    const partner = partnerOf(state, mover);
    const ofPartner = partner ? zonesEntered(state, partner, path) : [];
    return [...zonesEntered(state, mover, path), ...ofPartner, ...closedZonesOn(state, mover, path)];
  },
  attackObjection: whyTurnedAside,
  defenseModifiers: coverFromAttack,
  areaSaveModifiers: (state, roller, origin, stat) =>
    stat === "dexterity" ? coverOfZones(state, origin, roller) : [],
  onEvent: lightUnderTheBurnt,
  afterAction: catchThoseMoved,
  onTurnEnd: endTurnAmongZones,
  afterCommand(play, before) {
    keepZonesCurrent(play, before);
    catchThoseReached(play, before);
    catchThosePushedLate(play, before);
  },
  onFightEnd: clearZones,
};
