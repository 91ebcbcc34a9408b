import type { Barrier, Cell, Grid, Point, Rect, Side, Size } from "../../rules/geometry";

export type Audience = "gm" | "players";

export type Ground = "flagstone" | "planks" | "grass" | "dirt" | "water" | "rubble";

export type PropKind = "pillar" | "tree" | "boulder" | "crate" | "table";

/** A stored picture, with its size in pixels. */
export type Picture = { id: string; width: number; height: number };

type SceneMap = {
  size: { width: number; height: number };
  grid: Grid;
  picture?: Picture;
  /** Where the picture lies. Without it, over the whole map. */
  pictureArea?: Rect;
  /** What lies under the patches. Without it, solid dark rock. */
  ground?: Ground;
};

/** A room's polygons are its cells. */
export type Patch = {
  ground: Ground;
  difficult: boolean;
  room?: boolean;
  polygons: readonly (readonly Point[])[];
};

/** `at` is its middle, and `size` the map units across it. */
export type Prop = { kind: PropKind; at: Point; size: number };

type Stroke = { points: readonly Point[]; colour: string };

/** One that came with a prop is not drawn: the prop shows it. */
export type SceneBarrier = Omit<Barrier, "id"> & { prop?: string };

export type Badge = { icon: string; label: string; value?: number | string };

export type SceneToken = {
  id: string;
  name: string;
  /** Its number among twins. */
  number?: number;
  side: Side;
  size: Size;
  at: Cell;
  facing: Cell;
  /** Feet above the ground. */
  height: number;
  portrait: { icon: string } | { picture: Picture };
  posture: "standing" | "prone" | "down" | "dead";
  /** Both from 0 to 1: the HP that is left, and the impairment that rises under it. */
  health: { share: number; floor: number };
  badges: readonly Badge[];
  active?: boolean;
  selected?: boolean;
  targeted?: boolean;
  hidden?: boolean;
  staged?: boolean;
  /** A real figure stands on the TV, so players get only the ring and markers. */
  miniature?: boolean;
  /** Being dragged: it stays behind, faded, while a ghost follows the pointer. */
  lifted?: boolean;
};

export type SceneFog = {
  /** Explored, or revealed by hand, in parts. A part that has not changed is the same array. */
  revealed: readonly (readonly Rect[])[];
  /** What is seen now. When present, revealed ground outside it is dimmed. */
  sight?: readonly (readonly Point[])[];
};

/** Each part is compared by identity, so keep a part's object for as long as it has not changed. */
export type Scene = {
  map: SceneMap;
  /** Later patches lie over earlier ones. */
  patches: readonly Patch[];
  props: readonly Prop[];
  strokes: readonly Stroke[];
  barriers: readonly SceneBarrier[];
  tokens: readonly SceneToken[];
  fog?: SceneFog;
};
