// Keeps zones where they belong, and their effects on whoever is in them.
import { dequal } from "dequal";
import { type Combatant, combatantOf, combatantsIn } from "../../engine/core/combatant";
import type { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { wallOf } from "../../engine/features/laying-zones";
import { isInZone, isMeantFor, middleCellOf } from "../../engine/features/zones";
import { boardOf } from "../../engine/fight/board";
import { addCondition, reviseConditions } from "../../engine/fight/conditions";
import {
  areaCells,
  cellsOf,
  centreOf,
  FEET_PER_CELL,
  facingToward,
  middleOf,
  sameCell,
} from "../../geometry";
import type { Condition } from "../../records/condition";
import { IN_ZONE, type Zone } from "../../records/zone";

function followMaker(play: Play, zone: Zone): void {
  const { follows: feet, maker = "" } = zone;
  if (!feet || !play.state.tokens.has(maker)) return;
  const { token, figure } = combatantOf(play.state, maker);
  const { terrain } = boardOf(play.state, zone.encounter);
  const cells = [
    ...cellsOf(terrain.grid, figure),
    ...areaCells(terrain, { shape: "aura", feet, at: token.at }, figure),
  ];
  const height = token.height + feet;
  if (height !== zone.height || !dequal(cells, zone.cells)) play.put("zones", [{ ...zone, cells, height }]);
}

export function drift(play: Play, zone: Zone, maker: Combatant): void {
  const { grid } = boardOf(play.state, zone.encounter).terrain;
  const middle = middleCellOf(zone);
  const away = sameCell(middle, maker.token.at)
    ? maker.token.facing
    : facingToward(grid, middleOf(grid, maker.figure), centreOf(grid, middle));
  const steps = Math.floor((zone.drifts ?? 0) / FEET_PER_CELL);
  const cells = zone.cells.map(({ x, y }) => ({ x: x + steps * away.x, y: y + steps * away.y }));
  play.put("zones", [{ ...zone, cells }]);
}

function conditionOf({ id, name, passives, origin, encounter }: Zone): Condition {
  return {
    id: IN_ZONE + id,
    label: `In ${name}`,
    icon: "sparkles",
    expires: "never",
    encounter,
    passives,
    origin,
  };
}

/** A zone's passives are a condition on each creature inside it. */
function markThoseInside(play: Play, zones: Zone[]): void {
  const { state } = play;
  const inside = zones.flatMap((zone) =>
    combatantsIn(state, zone.encounter)
      .filter(({ token, status }) => token.presence !== "staged" && status.posture !== "dead")
      .filter((each) => isMeantFor(state, zone, each) && isInZone(state, zone, each))
      .map(({ character }) => ({ character, condition: conditionOf(zone) })),
  );
  reviseConditions(play, (each, bearer) => {
    const stays = () =>
      inside.some(({ character, condition }) => character.id === bearer.id && condition.id === each.id);
    return !each.id.startsWith(IN_ZONE) || stays() ? each : undefined;
  });
  for (const { character, condition } of inside) {
    if (!character.conditions.some(({ id }) => id === condition.id))
      addCondition(play, { character }, condition);
  }
}

export function keepZonesCurrent(play: Play, before: State): void {
  if (play.state.zones.size + before.zones.size === 0) return;
  const gone = [...before.zones.values()].filter(({ id }) => !play.state.zones.has(id));
  play.remove(
    "barriers",
    gone.map(wallOf).filter((id) => play.state.barriers.has(id)),
  );
  for (const zone of play.state.zones.values()) followMaker(play, zone);
  const lending = [...play.state.zones.values()].filter(({ passives }) => passives?.length);
  if (lending.length > 0 || gone.length > 0) markThoseInside(play, lending);
}
