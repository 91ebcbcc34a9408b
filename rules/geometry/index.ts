export { aimArea, coneDirections } from "./aiming";
export { isBehind } from "./angles";
export { areaCells, areaOf, MOST_AREA_FEET } from "./areas";
export { areFoes, type Board, createBoard, figureAt, withFigure } from "./board";
export { type Cover, type CoverSource, cover, hasClearShot } from "./cover";
export { distance, figuresNear } from "./distance";
export { type Flank, flank, flankersOf } from "./flanking";
export { isFullyCovered } from "./full-cover";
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
export { groundUnder, isSheer, levelOf } from "./levels";
export { brighter, type LitCell, MOST_LIGHT_FEET, type Pool, poolOf } from "./light";
export {
  isLostInSmoke,
  type Lighting,
  lightAt,
  lightIn,
  type Seeing,
  seeing,
  seeingInTheOpen,
} from "./lighting";
export { lookoutAt } from "./lookout";
export { findPath, type Path, pathAlong, reachableCells } from "./paths";
export { bystanderAt, canStand, nearestFreeCells, slide } from "./placing";
export { engagedWith, inReach, meleeOf, threatens } from "./reach";
export type { RaisedCell } from "./relief";
export { type Route, routeThroughDoors } from "./routes";
export { sees, sight } from "./sight";
export { spatialIndex } from "./spatial-index";
export { type Survey, surveyOf } from "./survey";
export { createTerrain, type Terrain, type TerrainPlan } from "./terrain";
export { trajectory } from "./trajectory";
export * from "./types";
export { along, type Box, boxAround, isInBox, isInPolygon, lengthBetween, rectOf } from "./vector";
