import { existsSync } from "node:fs";
import path from "node:path";
import { capture, readJson, root, say } from "./shell.js";

export function ensurePackages() {
  if (packagesMatchLockFile()) return;
  say("installing packages");
  // Topping up keeps the Electron runtime, which `npm ci` would delete.
  const install = existsSync(path.join(root, "node_modules")) ? ["install", "--no-save"] : ["ci"];
  // On Windows npm is a batch file, which only a shell can start.
  capture("npm", [...install, "--include=dev", "--ignore-scripts"], { shell: process.platform === "win32" });
}

function packagesMatchLockFile() {
  const { packages } = readJson(path.join(root, "package-lock.json"));
  const { dependencies, devDependencies } = packages[""];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = path.join(root, "node_modules", name, "package.json");
    return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  });
}

/** The script behind a package's command, which Node can run on any system.
 * @param {string} name
 * @param {string} [command] */
export function scriptOf(name, command = name) {
  const folder = path.join(root, "node_modules", name);
  return path.join(folder, readJson(path.join(folder, "package.json")).bin[command]);
}
