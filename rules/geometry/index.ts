export {
  anchorAt,
  cellAt,
  cellKey,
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
export * from "./types";
export { isInPolygon, lengthBetween } from "./vector";
