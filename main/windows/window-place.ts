import type { Rectangle } from "electron";
import { z } from "zod";

const USUAL_CONTENT = { width: 1366, height: 768 };
const SMALLEST = { width: 1024, height: 600 };

/** The most that a title bar, a menu bar and borders add. On Linux they are not counted in a window's size. */
const FRAME = { width: 16, height: 72 };

export const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
});

const within = (value: number, least: number, most: number) => Math.max(Math.min(value, most), least);

/** How the GM's window opens in a display's work area, which scaling may have shrunk since the last time. */
export function placeWindow(area: Rectangle, remembered?: z.infer<typeof placeSchema>) {
  const room = { width: area.width - FRAME.width, height: area.height - FRAME.height };
  const least = {
    minWidth: Math.min(SMALLEST.width, room.width),
    minHeight: Math.min(SMALLEST.height, room.height),
  };
  const wanted = remembered?.bounds ?? USUAL_CONTENT;
  const limit = remembered ? area : room;
  if (wanted.width > limit.width || wanted.height > limit.height) {
    const size = { width: Math.min(wanted.width, room.width), height: Math.min(wanted.height, room.height) };
    return { options: { x: area.x, y: area.y, ...size, ...least }, maximized: true };
  }
  if (!remembered) return { options: { ...USUAL_CONTENT, useContentSize: true, ...least }, maximized: false };

  const { bounds, maximized } = remembered;
  const x = within(bounds.x, area.x, area.x + area.width - bounds.width);
  const y = within(bounds.y, area.y, area.y + area.height - bounds.height);
  return { options: { ...bounds, x, y, ...least }, maximized };
}
