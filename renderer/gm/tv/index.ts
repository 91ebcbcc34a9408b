export { withPlayersSide } from "./players-side";
export { TvControls } from "./tv-controls";
export { TvMapTools } from "./tv-map-tools";
