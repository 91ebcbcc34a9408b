import { z } from "zod";
import type { Barrier, Point, Segment } from "../../rules/geometry";
import { checkBarrierCount, checkMapSize } from "./limits";
import { isPicture, type PictureFile, readPictureHeader } from "./picture-header";
import { fitWallsTo, mergeOutlines, type Portal } from "./portals";
import { hasLength, partOf, pointKey, segmentsOf, sharesWithin, tidyPoint } from "./segments";

export type VttMap = {
  /** In cells. */
  size: { width: number; height: number };
  picture?: PictureFile;
  /** In cells from the picture's top-left corner. */
  barriers: Barrier[];
};

const NOT_A_NUMBER = "should be a number";
const numberInQuotes = z.string().regex(/\d/, NOT_A_NUMBER).transform(Number);
const number = z.union([z.number(), numberInQuotes], NOT_A_NUMBER).pipe(z.number(NOT_A_NUMBER));
const point = z.object({ x: number, y: number }, "should be a point with an x and a y");
const length = number.pipe(z.number().positive("should be more than 0"));
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item, "should be a list");
const polylines = listOf(listOf(point)).nullish();

const portal = z.object(
  {
    bounds: listOf(point).min(2, "should give both ends"),
    closed: z.union([z.boolean(), z.stringbool(), z.number()], "should be true or false").nullish(),
  },
  "should be a door or window",
);

const vttFile = z.object({
  software: z.unknown().optional(),
  resolution: z.object(
    {
      map_origin: point.nullish(),
      map_size: z.object({ x: length, y: length }, "should give the size in cells"),
    },
    "should give the size of the map",
  ),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: listOf(portal).nullish(),
  image: z.string("should be a picture in base64").nullish(),
});

type VttFile = z.infer<typeof vttFile>;

export function readUniversalVtt(json: unknown): VttMap {
  const file = checked(json);
  const { x: width, y: height } = file.resolution.map_size;
  checkMapSize(width, height);
  const picture = pictureOf(file);
  const barriers = barriersOf(file);
  // Cutting doorways adds pieces.
  checkBarrierCount(barriers.length);
  return { size: { width, height }, picture, barriers };
}

function checked(json: unknown): VttFile {
  const outline = z.looseObject({ resolution: z.unknown().nonoptional() }).safeParse(json);
  if (!outline.success) {
    throw new Error(
      "This is not a Universal VTT map: it has no “resolution”. Export the map as Universal VTT.",
    );
  }
  // Counted first, since checking millions of points would take a while.
  const { line_of_sight, objects_line_of_sight, portals } = outline.data;
  const lines = [line_of_sight, objects_line_of_sight, portals].flatMap((list) =>
    Array.isArray(list) ? list : [],
  );
  checkBarrierCount(
    lines.reduce((sum, line) => sum + (Array.isArray(line) ? Math.max(0, line.length - 1) : 1), 0),
  );

  const file = vttFile.safeParse(json);
  if (file.success) return file.data;
  const [issue] = file.error.issues;
  throw new Error(`The map is damaged: ${z.core.toDotPath(issue?.path ?? [])} ${issue?.message}.`);
}

/** The field may also be empty or name a file, and then the map has no picture yet. */
function pictureOf({ image }: VttFile): PictureFile | undefined {
  const bytes = Buffer.from(image?.replace(/^data:[^,]*,/, "") ?? "", "base64");
  return isPicture(bytes) ? readPictureHeader(bytes) : undefined;
}

function barriersOf(file: VttFile): Barrier[] {
  const { map_origin: origin, map_size: size } = file.resolution;
  const shift = ({ x, y }: Point) => ({ x: x - (origin?.x ?? 0), y: y - (origin?.y ?? 0) });
  const piecesOf = (polyline: Point[]) => segmentsOf(polyline.map(shift)).filter(hasLength);

  const walls = [...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? [])].flatMap(piecesOf);
  const portals = mergeOutlines(
    (file.portals ?? []).flatMap(({ bounds, closed }) =>
      piecesOf(bounds).map((piece) => ({ ...piece, closed: Boolean(closed ?? true), thickness: 0 })),
    ),
  );
  const isArkenforge = /arkenforge/i.test(JSON.stringify(file.software ?? ""));
  const barriers = [
    ...fitWallsTo(portals, walls).map((wall) => ({ ...wall, kind: "wall" as const })),
    ...portals.map((portal) => openingOf(portal, isArkenforge)),
  ];
  return withoutRepeats(barriers.flatMap((barrier) => cropped(barrier, size))).map((barrier, index) => ({
    id: `vtt-${index + 1}`,
    ...barrier,
  }));
}

function openingOf({ from, to, closed }: Portal, isArkenforge: boolean): Omit<Barrier, "id"> {
  if (closed) return { kind: "door", from, to, door: "closed" };
  return isArkenforge ? { kind: "door", from, to, door: "open" } : { kind: "window", from, to };
}

/** A cropped export keeps the whole map's walls. */
function cropped<Piece extends Segment>(piece: Piece, size: Point): Piece[] {
  const shares = sharesWithin({ minX: 0, minY: 0, maxX: size.x, maxY: size.y }, piece);
  if (!shares) return [];
  const { from, to } = partOf(piece, ...shares);
  return [{ ...piece, from: tidyPoint(from), to: tidyPoint(to) }].filter(hasLength);
}

function withoutRepeats<Piece extends Segment>(pieces: Piece[]): Piece[] {
  const keyOf = ({ from, to }: Segment) => [pointKey(from), pointKey(to)].sort().join(" ");
  return [...new Map(pieces.map((piece) => [keyOf(piece), piece])).values()];
}
