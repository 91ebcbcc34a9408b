import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { cureForOldNode } from "./cures.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A failure that the user can mend: its message says how, and is all that gets printed. */
export class SetupError extends Error {}

/** Progress goes to standard error, so that `inspect` and `bench` keep standard output to themselves.
 * @param {string} message */
export function say(message) {
  console.error(`riposte: ${message}`);
}

/** @param {string} file */
export function readJson(file) {
  return JSON.parse(readFileSync(file, "utf8"));
}

/** @param {string} program */
export function isOnPath(program) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.some((folder) => existsSync(path.join(folder, program)));
}

/** Runs a set-up step quietly and returns what it printed.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options] */
export function capture(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, maxBuffer: 1 << 28, ...options, encoding: "utf8" });
  if (result.status === 0) return result.stdout;
  const cause = result.error?.message ?? result.stderr.trim().split("\n").slice(-5).join("\n");
  throw new SetupError(`\`${[program, ...args].join(" ")}\` failed:\n${cause}`);
}

/** Runs a program in the foreground. If it fails, so does this process, with the same status.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options] */
export async function run(program, args, options = {}) {
  const status = await runForStatus(program, args, options);
  if (status !== 0) process.exit(status);
}

/** @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} options
 * @returns {Promise<number>} */
export async function runForStatus(program, args, options) {
  const child = spawn(program, args, { cwd: root, stdio: "inherit", ...options });
  const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal);
  process.on("SIGINT", forward).on("SIGTERM", forward);
  const status = await new Promise((resolve, reject) => child.on("exit", resolve).on("error", reject));
  process.off("SIGINT", forward).off("SIGTERM", forward);
  return status ?? 1;
}

/** @param {() => Promise<void>} task */
export async function explainingFailure(task) {
  try {
    const cure = cureForOldNode(process.versions.node);
    if (cure) throw new SetupError(cure);
    await task();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exit(1);
  }
}
