import { writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";

/** A PNG drawn by the app's own browser: plain, or with a grid of `cell` pixels that has a crossing at 20, 30. */
export async function paint(page: Page, width: number, height: number, cell?: number): Promise<Buffer> {
  const url = await page.evaluate(
    ({ cell, ...size }) => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      const context = canvas.getContext("2d", { willReadFrequently: true });
      if (!context) throw new Error("There is no canvas.");
      context.fillStyle = "tan";
      context.fillRect(0, 0, size.width, size.height);
      context.fillStyle = "#0006";
      for (let at = 0; cell && at < Math.max(size.width, size.height); at += cell) {
        context.fillRect(at + 19, 0, 2, size.height);
        context.fillRect(0, at + 29, size.width, 2);
      }
      return canvas.toDataURL();
    },
    { width, height, cell },
  );
  return Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
}

export function save(folder: string, name: string, content: string | Buffer): string {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}
