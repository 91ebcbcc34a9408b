import { ensureDisplay } from "./display.js";
import { ensureElectron, sandboxFlags } from "./electron.js";
import { root, run } from "./shell.js";

/** Runs the built app.
 * @param {string[]} args
 * @param {string} cwd the folder that file names in `args` are relative to */
export async function launch(args, cwd) {
  const electron = ensureElectron();
  await ensureDisplay();
  await run(electron, [root, ...sandboxFlags, ...args], { cwd, env: appEnvironment() });
}

/** Without the switch that makes Electron plain Node, which tests and some editors' terminals have set. */
export function appEnvironment() {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  return env;
}

/** Runs a script on Electron's own Node, the one that the app and its SQLite binding are made for.
 * @param {string[]} args
 * @param {string} [cwd] */
export function runOnElectronNode(args, cwd = root) {
  return run(ensureElectron(), args, { cwd, env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } });
}
