import { installSystemPackages } from "./debian.js";
import { ensureElectron, offlineRuntimeFolder } from "./electron.js";
import { scriptOf } from "./packages.js";
import { capture, isOnPath, run, say } from "./shell.js";

/** Builds this system's targets of electron-builder.yml or, offline, those that need no download.
 * @param {string[]} args passed on to electron-builder */
export async function packageApp(args) {
  ensureElectron();
  const builder = [scriptOf("electron-builder"), "--publish", "never"];
  const offline = offlineRuntimeFolder();
  if (!offline) return run(process.execPath, [...builder, ...args]);

  say(`packaging the offline runtime, Electron ${offline.version}, for Linux alone`);
  const runtime = [`-c.electronDist=${offline.folder}`, `-c.electronVersion=${offline.version}`];
  if (args.length > 0) return run(process.execPath, [...builder, ...runtime, ...args]);

  if (!isOnPath("7za")) installSystemPackages("7-Zip", ["p7zip-full"]);
  const ELECTRON_BUILDER_7ZIP_PATH = capture("sh", ["-c", "command -v 7za"]).trim();
  // The default level, 9, takes minutes.
  const env = { ...process.env, ELECTRON_BUILDER_7ZIP_PATH, ELECTRON_BUILDER_COMPRESSION_LEVEL: "3" };
  return run(process.execPath, [...builder, ...runtime, "--linux", "dir", "tar.gz"], { env });
}
