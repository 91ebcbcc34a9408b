export { type Battlefield, createBattlefield } from "./battlefield";
export type { Camera } from "./camera";
export type * from "./marks";
export { PIP_PATHS, SIDE_COLOURS, TONES } from "./palette";
export type * from "./scene";
export { steerCamera } from "./steer-camera";
export { thumbnail } from "./thumbnail";
export { tokenRadius } from "./tokens/paint-token";
export type { View } from "./view";
