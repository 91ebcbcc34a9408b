import { imageSize } from "image-size";
import { checkPictureSize } from "./limits";

/** A PNG, JPEG or WebP file, not yet decoded. */
export type PictureFile = { bytes: Uint8Array; width: number; height: number };

const SIGNATURES = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

/** The EXIF orientations from this one on turn a photograph by a quarter. */
const FIRST_SIDEWAYS = 5;

export function isPicture(bytes: Uint8Array): boolean {
  return SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

/** Reads only the header, so that a picture past the limits is refused before it takes any memory. */
export function readPictureHeader(bytes: Uint8Array): PictureFile {
  const header = headerOf(bytes);
  if (!header?.width || !header.height) throw new Error("The picture is damaged: its size cannot be read.");
  const { width, height, orientation = 1 } = header;
  checkPictureSize(width, height);
  return orientation >= FIRST_SIDEWAYS ? { bytes, width: height, height: width } : { bytes, width, height };
}

/** The format of a picture of any kind, such as "GIF". */
export const pictureFormatOf = (bytes: Uint8Array): string | undefined =>
  headerOf(bytes)?.type?.toUpperCase();

function headerOf(bytes: Uint8Array) {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}
