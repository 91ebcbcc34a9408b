import {
  barriersWithin,
  colourOf,
  isWithin,
  type Light,
  lightsWithin,
  type MapFile,
  NO_CONTENTS,
  pinsWithin,
} from "./contents";
import { type Floor, floorsOf } from "./foundry-floors";
import { type Frame, frameOf } from "./foundry-frame";
import { type Note, type Scene, type SceneLight, sceneSchema } from "./foundry-scene";
import { barriersOf, remarksOnWalls } from "./foundry-walls";
import { parsedMap } from "./json-shapes";
import { checkBarrierCount, checkMapSize } from "./limits";

/** The titles of the journal entries and pages that came in one file with a scene, by their ids. */
export type JournalTitles = ReadonlyMap<string, string>;

const FULL_CIRCLE = 360;

function shedsDarkness(light: SceneLight): boolean {
  const { negative, luminosity = 0, bright = 0, dim = 0 } = light.config ?? light;
  return Boolean(negative) || Math.min(luminosity, bright, dim) < 0;
}

function isCone(light: SceneLight): boolean {
  const { angle = FULL_CIRCLE } = light.config ?? light;
  return angle > 0 && angle < FULL_CIRCLE;
}

/** The kinds of light that Riposte has no match for, and what becomes of each. */
const CHANGES: [(light: SceneLight) => boolean, string][] = [
  [shedsDarkness, "Riposte cannot show sources of darkness. Paint them with the Zone tool."],
  [(light) => isCone(light) && !shedsDarkness(light), "Light cones now shine all round."],
  [({ walls }) => walls === false, "Lights that shone through walls now stop at them."],
];

function lightOf(light: SceneLight, { place, feetPerUnit }: Frame): Light {
  const { bright = 0, dim = 0, color = light.tintColor } = light.config ?? light;
  const scale = shedsDarkness(light) ? 0 : feetPerUnit;
  return {
    at: place(light),
    bright: bright * scale,
    dim: dim * scale,
    ...colourOf(color),
    ...(light.hidden && { out: true }),
  };
}

/** Foundry labels a note that has no text with the title of its journal page. */
function labelOf({ text, pageId = "", entryId = "" }: Note, titles: JournalTitles): string | undefined {
  return text?.trim() || titles.get(pageId) || titles.get(entryId);
}

function mapOf(scene: Scene, frame: Frame, floor: Floor, titles: JournalTitles): Omit<MapFile, "name"> {
  const { cell, grid, place } = frame;
  const { holds, pictureName, tile } = floor;
  const size = { width: scene.width / cell, height: scene.height / cell };
  checkMapSize(size.width, size.height);
  const [walls, sceneLights] = [scene.walls.filter(holds), scene.lights.filter(holds)];
  const notes = scene.notes.filter((note) => holds(note) && isWithin(size, place(note)));
  const lit = lightsWithin(
    size,
    sceneLights.map((light) => lightOf(light, frame)),
  );
  const pinned = pinsWithin(
    size,
    notes.map((note) => ({ at: place(note), text: labelOf(note, titles) ?? "A journal note" })),
  );
  const area = tile && { ...place(tile), width: tile.width / cell, height: tile.height / cell };
  const remarks = [
    ...frame.remarks,
    ...remarksOnWalls(walls),
    ...lit.remarks,
    ...CHANGES.flatMap(([isChanged, remark]) => (sceneLights.some(isChanged) ? remark : [])),
    ...pinned.remarks,
  ];
  if (notes.some(({ entryId }) => entryId))
    remarks.push("Journal notes became pins, without their pages’ text.");
  if (tile?.isTurned) remarks.push("The picture is a turned tile, and was laid straight.");
  return {
    ...NO_CONTENTS,
    source: "foundry",
    size,
    grid,
    ...(grid.kind !== "square" && { basis: "scene" }),
    pictureName,
    ...(area && Math.min(area.width, area.height) >= 1 && { pictureArea: area }),
    barriers: barriersWithin(size, barriersOf(walls, frame)),
    lights: lit.lights,
    pins: pinned.pins,
    remarks,
  };
}

/** One map for each floor, from the lowest up. */
export function readFoundryScene(
  fileTitle: string,
  json: Record<string, unknown>,
  titles: JournalTitles = new Map(),
): MapFile[] {
  if (Array.isArray(json.walls)) checkBarrierCount(json.walls.length);
  const scene = parsedMap(sceneSchema, json);
  const frame = frameOf(scene);
  const title = scene.name?.trim() || fileTitle;
  const floors = floorsOf(scene);
  checkBarrierCount(floors.reduce((sum, { holds }) => sum + scene.walls.filter(holds).length, 0));
  return floors.map((floor, index) => ({
    ...mapOf(scene, frame, floor, titles),
    name: floors.length === 1 ? title : `${title}: ${floor.name || `floor ${index + 1}`}`,
  }));
}
