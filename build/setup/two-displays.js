import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { installSystemPackages } from "./debian.js";
import { startXServer } from "./display.js";
import { capture, isOnPath, root } from "./shell.js";

const LAPTOP = "DUMMY0";
const TV = "DUMMY1";
const MODE = "1920x1080";

export function ensureTwoDisplayPackages() {
  const hasDriver = existsSync("/usr/lib/xorg/modules/drivers/dummy_drv.so");
  if (hasDriver && ["Xorg", "xrandr", "openbox"].every(isOnPath)) return;
  const packages = ["xserver-xorg-video-dummy", "x11-xserver-utils", "openbox"];
  installSystemPackages("an X server with two virtual displays", packages);
}

/** A headless laptop with a TV to its right, both 1920 × 1080, for tests on Linux. */
export async function startTwoDisplays() {
  ensureTwoDisplayPackages();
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
  return { display: server.display, plugTv, unplugTv, stop };
}
