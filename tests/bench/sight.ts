import { compute, type Segments } from "visibility-polygon";
import { centreOf, createTerrain, type Point, sight } from "../../rules/geometry";
import { type Box, boxAround, boxesTouch } from "../../rules/geometry/grid/vector";
import { LARGE, roomsAndCaves, type Scene } from "./scenes";
import { type Reading, speedup } from "./timing";

/** Riposte rounds wall ends to a fine lattice, which changes an area by less than this share. */
const TOLERANCE = 0.005;

/** One token's sight in the large scene, against the visibility-polygon package on only the walls round what is seen. */
export function sightSpeedup(): Reading {
  const scene = roomsAndCaves(LARGE);
  const terrain = createTerrain(scene);
  const eyes = scene.posts.filter((_, index) => index % 11 === 0).map(({ at }) => centreOf(scene.grid, at));
  const culled = new Map(eyes.map((eye) => [eye, segmentsOf(scene, boxAround(sight(terrain, eye), 1))]));
  const peer = (eye: Point) => compute([eye.x, eye.y], culled.get(eye)!);

  for (const eye of eyes) {
    const ours = areaOf(sight(terrain, eye));
    const theirs = areaOf(peer(eye).map(([x, y]) => ({ x, y })));
    if (!(Math.abs(ours / theirs - 1) <= TOLERANCE)) {
      throw new Error(`From (${eye.x}, ${eye.y}) Riposte sees an area of ${ours}, and the peer ${theirs}.`);
    }
  }
  return speedup(
    eyes,
    (eye) => () => sight(terrain, eye),
    (eye) => () => peer(eye),
  );
}

/** No two of the scene's walls cross, as the peer requires. Its border lies just outside them. */
function segmentsOf({ barriers, size }: Scene, near: Box): Segments {
  const [low, right, bottom] = [-0.001, size.width + 0.001, size.height + 0.001];
  const corners = [
    { x: low, y: low },
    { x: right, y: low },
    { x: right, y: bottom },
    { x: low, y: bottom },
  ];
  const border = corners.map((from, index) => ({ from, to: corners.at(index - 1) ?? from }));
  const walls = barriers.filter(
    ({ kind, door, from, to }) =>
      (kind === "wall" || door === "closed") && boxesTouch(near, boxAround([from, to], 0)),
  );
  return [...walls, ...border].map(({ from, to }) => [
    [from.x, from.y],
    [to.x, to.y],
  ]);
}

function areaOf(polygon: Point[]): number {
  const doubled = polygon.reduce((sum, point, index) => {
    const previous = polygon.at(index - 1) ?? point;
    return sum + previous.x * point.y - point.x * previous.y;
  }, 0);
  return Math.abs(doubled) / 2;
}
