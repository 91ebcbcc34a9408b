import { spawn } from "node:child_process";
import { installSystemPackages } from "./debian.js";
import { isOnPath, SetupError } from "./shell.js";

/** Gives this process, and all that it starts, a virtual display if the machine has no real one. */
export async function ensureDisplay() {
  if (process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  if (!isOnPath("Xvfb")) installSystemPackages("a virtual display", ["xvfb"]);
  const { display } = await startXServer("Xvfb", ["-screen", "0", "1920x1080x24"]);
  process.env.DISPLAY = display;
}

/** Starts an X server on a free display number. It ends with this process at the latest.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<{ display: string, stop: () => void }>} */
export function startXServer(program, args) {
  const server = spawn(program, [...args, "-noreset", "-nolisten", "tcp", "-displayfd", "3"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const stop = () => void server.kill();
  process.on("exit", stop);
  return new Promise((resolve, reject) => {
    const announcement = server.stdio[3];
    let heard = "";
    server.on("exit", () => reject(new SetupError(`${program} could not start a virtual display.`)));
    announcement?.on("data", (text) => {
      heard += text;
      if (!heard.endsWith("\n")) return;
      announcement.destroy();
      server.unref();
      resolve({ display: `:${heard.trim()}`, stop });
    });
  });
}
