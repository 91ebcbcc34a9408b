import { existsSync, readFileSync } from "node:fs";
import { release } from "node:os";
// Not by name, so that a Node too old to have `parseEnv` gets as far as being told so.
import util from "node:util";

/** All that set-up's decisions rest on, so that they can be tested for any system.
 * @typedef {object} Machine
 * @property {NodeJS.Platform} platform
 * @property {string} arch
 * @property {string} kernel its version
 * @property {string} node its version
 * @property {NodeJS.Dict<string>} distribution what /etc/os-release says
 * @property {string} [proxy] */

/** @returns {Machine} */
export function thisMachine() {
  const description = "/etc/os-release";
  return {
    platform: process.platform,
    arch: process.arch,
    kernel: release(),
    node: process.versions.node,
    distribution: existsSync(description) ? util.parseEnv(readFileSync(description, "utf8")) : {},
    proxy: process.env.HTTPS_PROXY || process.env.https_proxy,
  };
}

/** @param {Machine} machine */
export function isDebianLike({ distribution: { ID, ID_LIKE } }) {
  return /\b(debian|ubuntu)\b/.test(`${ID} ${ID_LIKE}`);
}
