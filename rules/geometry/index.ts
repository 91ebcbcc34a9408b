export { isBehind } from "./angles";
export { areFoes, type Board, createBoard, figureAt, withFigure } from "./board";
export { type Cover, type CoverSource, cover, hasClearShot } from "./cover";
export { distance, figuresNear } from "./distance";
export { type Flank, flank, flankersOf } from "./flanking";
export {
  anchorAt,
  cellAt,
  cellKey,
  cellNumber,
  cellsOf,
  cellsWithin,
  centreOf,
  cornersOf,
  directionsOf,
  facingAngle,
  facingToward,
  middleOf,
  sameCell,
  snapPoint,
} from "./grid";
export { lookoutAt } from "./lookout";
export { findPath, type Path, reachableCells } from "./paths";
export { bystanderAt, canStand, nearestFreeCells, slide } from "./placing";
export { engagedWith, inReach, meleeOf, threatens } from "./reach";
export { sees, sight } from "./sight";
export { spatialIndex } from "./spatial-index";
export { createTerrain, type Terrain, type TerrainPlan } from "./terrain";
export { trajectory } from "./trajectory";
export * from "./types";
export { along, type Box, boxAround, isInPolygon, lengthBetween, rectOf } from "./vector";
