export { aimArea, turnWall } from "./areas/aiming";
export { areaCells, areaOf, MOST_AREA_FEET, WALL_HEIGHT_FEET } from "./areas/areas";
export { isPlacedAtRange } from "./areas/shapes";
export { isBehind } from "./board/angles";
export { areFoes, type Board, createBoard, figureAt, withFigure } from "./board/board";
export { distance, figuresNear } from "./board/distance";
export { isInWater, isTight, oneSizeLess } from "./board/footing";
export { groundUnder, isSheer, levelOf } from "./board/levels";
export type { RaisedCell } from "./board/relief";
export { createTerrain, type Terrain, type TerrainPlan } from "./board/terrain";
export { asSeen, variantOf } from "./board/variants";
export { type Cover, type CoverSource, cover, coverByTerrain, hasClearShot } from "./cover/cover";
export { type Flank, flank, flankersOf } from "./cover/flanking";
export { isFullyCovered } from "./cover/full-cover";
export { lookoutAt } from "./cover/lookout";
export { engagedWith, inReach, meleeOf, strikesFromWithin, threatens } from "./cover/reach";
export { crossesCells } from "./cover/sightline";
export { trajectory } from "./cover/trajectory";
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
} from "./grid/grid";
export { spatialIndex } from "./grid/spatial-index";
export * from "./grid/types";
export { along, type Box, boxAround, isInBox, isInPolygon, lengthBetween, rectOf } from "./grid/vector";
export { formationAfter } from "./paths/formation";
export { findPath, type Path, pathAlong, reachableCells } from "./paths/paths";
export { bystanderAt, canStand, nearestFreeCells, slide } from "./paths/placing";
export { followRoute } from "./paths/route";
export { type Route, routeThroughDoors } from "./paths/routes";
export { type Survey, surveyOf } from "./paths/survey";
export { cellsInReach, feetAshore } from "./paths/swimming";
export { poolLasts } from "./sight/lasting-pools";
export { brighter, carriedLight, type LitCell, MOST_LIGHT_FEET, type Pool, poolOf } from "./sight/light";
export {
  isLostInSmoke,
  type Lighting,
  lightAt,
  lightIn,
  type Seeing,
  seeing,
  seeingInTheOpen,
} from "./sight/lighting";
export { sees, sight } from "./sight/sight";
