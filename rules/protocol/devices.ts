// What passes over the table's sockets, as JSON. A display is also sent each frame as the bytes of a JPEG.
import { z } from "zod";
import type { Rect } from "../geometry";
import { idSchema } from "../records/shapes";
import { playerMessageSchema } from "../session/seats/messages";
import type { HeroName, PhoneView } from "../views/player/phone-view";

export const deviceMessageSchema = z.discriminatedUnion("type", [
  /** The first on each socket, with the key that the device was given, if it has one. */
  z.strictObject({ type: z.literal("hello"), key: z.string().max(100).optional() }),
  /** Asks the GM for a hero, or without one to be a display. */
  z.strictObject({ type: z.literal("join"), hero: idSchema.optional() }),
  z.strictObject({ type: z.literal("own-dice"), on: z.boolean() }),
  z.strictObject({ type: z.literal("ping") }),
  /** A display has drawn its last frame, and can take another. */
  z.strictObject({ type: z.literal("drawn") }),
  ...playerMessageSchema.options,
]);
export type DeviceMessage = z.infer<typeof deviceMessageSchema>;

/** The picture of the ground that the party knows, and where on the map it lies. */
export interface Ground {
  version: number;
  rect: Rect;
}

/** All that a device knows. One that is not admitted has only `party` and `asking`. */
export interface DeviceView extends Partial<PhoneView> {
  seat: "none" | "player" | "display";
  party?: HeroName[];
  /** The hero that it has asked for, or "display", until the GM has answered. */
  asking?: string | null;
  ground?: Ground | null;
}

export type TableMessage =
  | { type: "key"; key: string }
  /** Unless it is whole, it holds only the parts that have changed. */
  | { type: "view"; isWhole: boolean; parts: Partial<DeviceView> }
  | { type: "notice"; text: string }
  | { type: "pong" };
