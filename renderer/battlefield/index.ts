export { type Battlefield, createBattlefield } from "./battlefield";
export type { Camera } from "./camera";
export type * from "./marks";
export { PIP_PATHS, TONES } from "./palette";
export type * from "./scene";
export { steerCamera } from "./steer-camera";
export { tokenRadius } from "./tokens/paint-token";
