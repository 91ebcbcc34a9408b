import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { startXServer } from "./display.js";
import { capture, root } from "./shell.js";

const LAPTOP = "DUMMY0";
const TV = "DUMMY1";
const MODE = "1920x1080";
const MODE_4K = "4K";
/** Its clock in MHz, then its timings across and down. */
const TIMINGS_4K = "297 3840 4016 4104 4400 2160 2168 2178 2250".split(" ");

/** A headless laptop with a TV to its right, both 1920 × 1080, for tests on Linux. */
export async function startTwoDisplays() {
  const logs = mkdtempSync(path.join(tmpdir(), "riposte-displays-"));
  const config = path.join(root, "build/config/two-displays.conf");
  const server = await startXServer("Xorg", ["-config", config, "-logfile", path.join(logs, "xorg.log")]);
  const env = { ...process.env, DISPLAY: server.display };

  /** @param {string[]} args */
  function arrange(...args) {
    capture("xrandr", args, { env });
    // X notices that an output is connected only when it is next asked.
    capture("xrandr", ["--query"], { env });
  }
  const plugTv = () => arrange("--output", TV, "--mode", MODE, "--right-of", LAPTOP);
  function plug4kTv() {
    arrange("--newmode", MODE_4K, ...TIMINGS_4K);
    arrange("--addmode", TV, MODE_4K);
    arrange("--output", TV, "--mode", MODE_4K, "--right-of", LAPTOP);
  }
  const unplugTv = () => arrange("--output", TV, "--off");

  for (const output of [LAPTOP, TV]) arrange("--addmode", output, MODE);
  arrange("--output", LAPTOP, "--mode", MODE, "--pos", "0x0", "--primary");
  plugTv();
  // Full screen is a request to the window manager, so there has to be one.
  const windowManager = spawn("openbox", { env, stdio: "ignore" });

  function stop() {
    windowManager.kill();
    server.stop();
    rmSync(logs, { recursive: true, force: true });
  }
  return { display: server.display, plugTv, plug4kTv, unplugTv, stop };
}
