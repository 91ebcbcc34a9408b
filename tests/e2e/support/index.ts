import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { test as base, expect } from "@playwright/test";
import { TEST_TOOLS } from "../../../build/setup/test-tools.js";
import { startTwoDisplays } from "../../../build/setup/two-displays.js";
import { createCampaignFile } from "../../../main/storage/open";
import type { State } from "../../../rules/engine/core/state";
import { Devices } from "./phones";
import { commandFor, type LaunchOptions, Riposte } from "./riposte";

interface Fixtures {
  /** An empty folder, removed after the test. */
  folder: string;
  /** Starts the app on a clean user data folder: on the sample, or on a campaign made from `state`. */
  launch(options?: LaunchOptions & { state?: State }): Promise<Riposte>;
  /** Runs the app with the same user data folder until it exits by itself, as under `--sheets`. */
  runToExit(args: string[]): Promise<{ status: number | null; stdout: string; stderr: string }>;
  /** Phones and a TV's browser. Launch with `PLAYERS`. */
  devices: Devices;
  /** A laptop and a TV that can be unplugged. Pass its `display` to `launch`. Linux only. */
  twoDisplays: Awaited<ReturnType<typeof startTwoDisplays>>;
}

export const test = base.extend<Fixtures>({
  async folder({}, use) {
    const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "riposte-")));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  async launch({ folder }, use) {
    const riposte = new Riposte(folder);
    await use(({ state, args = [], ...options } = {}) => {
      if (!state) return riposte.start({ ...options, args });
      const file = path.join(folder, "Test.riposte");
      createCampaignFile(file, state);
      return riposte.start({ ...options, args: [file, ...args] });
    });
    await riposte.quit();
    expect(riposte.errors, "errors in a page").toEqual([]);
  },

  async runToExit({ folder }, use) {
    await use(async (extra) => {
      const { executablePath, args, env } = await commandFor(folder, { args: extra });
      const child = spawn(executablePath, args, { env, cwd: folder, timeout: 60_000 });
      const [stdout, stderr] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "exit"),
      ]);
      return { status: child.exitCode, stdout, stderr };
    });
  },

  async devices({}, use) {
    needs("chromium");
    const devices = await Devices.start();
    await use(devices);
    await devices.stop();
    expect(devices.errors, "errors on a phone").toEqual([]);
  },

  // Name it before `launch` in a test, so that it outlives the app that it shows.
  async twoDisplays({}, use) {
    needs("twoDisplays");
    const displays = await startTwoDisplays();
    await use(displays);
    displays.stop();
  },
});

/** Skips the test, or at the top of a file all its tests, on a machine that lacks one of these. */
export function needs(...tools: (keyof typeof TEST_TOOLS)[]): void {
  for (const { name, isHere } of tools.map((tool) => TEST_TOOLS[tool]))
    test.skip(!isHere(), `It needs ${name}.`);
}

export { expect, Riposte };
