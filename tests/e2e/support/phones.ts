import { hostname } from "node:os";
import { type Browser, chromium, expect, type Page } from "@playwright/test";
import { CHROMIUM } from "../../../build/setup/test-tools.js";
import { type Cell, centreOf, type Grid } from "../../../rules/geometry";
import type { Riposte } from "./riposte";

/** Opens the table on loopback alone, on any free port. */
export const PLAYERS = ["--players", "--listen", "127.0.0.1:0"];

/** Not `localhost`, where a browser gives a page all that it keeps from plain http. */
const NAME = `${hostname()
  .toLowerCase()
  .replace(/\.local$/, "")}.local`;

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Real browser pages at Riposte's table, each with storage of its own. */
export class Devices {
  readonly errors: string[] = [];

  static async start(): Promise<Devices> {
    const args = [`--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP * ~NOTFOUND`, "--no-proxy-server"];
    return new Devices(await chromium.launch({ executablePath: CHROMIUM, args }));
  }

  private constructor(private readonly browser: Browser) {}

  /** A page at the table's address that has yet to ask for anything. */
  async open(riposte: Riposte, kind: "phone" | "tv" = "phone"): Promise<Page> {
    const context = await this.browser.newContext(
      kind === "phone" ? PHONE : { viewport: { width: 1280, height: 720 } },
    );
    context.on("weberror", (report) => this.errors.push(report.error().stack ?? String(report.error())));
    const page = await context.newPage();
    await page.goto(`http://${NAME}:${await portOf(riposte)}/`);
    return page;
  }

  async phone(riposte: Riposte, hero: string): Promise<Page> {
    const page = await this.open(riposte);
    await page.getByRole("button", { name: hero, exact: true }).tap();
    await riposte.page.getByRole("button", { name: "Admit" }).click();
    await page.getByRole("navigation").waitFor();
    return page;
  }

  async tv(riposte: Riposte): Promise<Page> {
    const page = await this.open(riposte, "tv");
    await page.locator(".join").getByRole("link", { name: "Use this screen as the TV" }).click();
    await riposte.page.getByRole("button", { name: "Admit" }).click();
    await page.getByRole("img", { name: "The map" }).waitFor();
    return page;
  }

  stop(): Promise<void> {
    return this.browser.close();
  }
}

export async function portOf(riposte: Riposte): Promise<string> {
  const address = async () => (await riposte.call("players.status")).open?.addresses[0];
  await expect.poll(address).toBeDefined();
  return new URL((await address()) ?? "").port;
}

/** Where a cell is on a phone's screen. */
export function placeOnPhone(phone: Page, grid: Grid, cell: Cell) {
  return phone.locator(".map > svg > g").evaluate(
    (lens: SVGGElement, { x, y }) => {
      const onScreen = new DOMPoint(x, y).matrixTransform(lens.getScreenCTM() ?? undefined);
      return { x: onScreen.x, y: onScreen.y };
    },
    centreOf(grid, cell),
  );
}

export async function tapCell(phone: Page, grid: Grid, cell: Cell): Promise<void> {
  const { x, y } = await placeOnPhone(phone, grid, cell);
  await phone.touchscreen.tap(x, y);
}
