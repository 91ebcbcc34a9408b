// What to tell someone whose set-up has failed. Everything here is pure.
import { isDebianLike } from "./machine.js";

/** @typedef {import("./machine.js").Machine} Machine */

/** The kernel of macOS 13, the oldest that Electron 45 runs on. */
const OLDEST_DARWIN = "22.0";
const OLDEST_NODE = "20.19";
/** What Electron's installer asks for. It has so far run on Riposte's oldest too. */
const INSTALLERS_NODE = "22.12";

/** Later releases renamed libraries for their 64-bit time. */
const RELEASES_BEFORE_T64 = ["bullseye", "bookworm", "focal", "jammy"];

const SMART_APP_CONTROL =
  "Smart App Control, or a policy of your organisation, blocks Electron because it is not signed. " +
  "See Windows Security, App & browser control.";
const VISUAL_CPP = "Install Microsoft's Visual C++ Redistributable: winget install Microsoft.VCRedist.2015+.";

/** @param {string} version
 * @param {string} than */
const isOlder = (version, than) => version.localeCompare(than, "en", { numeric: true }) < 0;

/** @param {string} node */
export function cureForOldNode(node) {
  return isOlder(node, OLDEST_NODE) ? `Install Node.js ${OLDEST_NODE} or newer. This is ${node}.` : undefined;
}

/** @param {Machine} machine */
export function cureForOldSystem({ platform, kernel }) {
  if (platform === "darwin" && isOlder(kernel, OLDEST_DARWIN))
    return "Riposte needs macOS 13 or newer. Update macOS under Software Update.";
  if (platform === "win32" && isOlder(kernel, "10.0")) return "Riposte needs Windows 10 or newer.";
  return undefined;
}

/** The lines of a program's output that say what went wrong, without its stack trace.
 * @param {string} output */
export function causeIn(output) {
  const lines = output.split("\n").map((line) => line.trim());
  const telling = lines.filter((line) => /error\b|fatal/i.test(line) && !/^(at|throw) /.test(line));
  return (telling.length > 0 ? telling : lines.filter(Boolean)).slice(-3).join("\n");
}

/** @param {string} output
 * @param {Machine} machine */
function cureForWindows(output, { arch }) {
  if (/Application Control|Device Guard|spawn\w* .*UNKNOWN/i.test(output)) return SMART_APP_CONTROL;
  // The status is Windows' for a missing DLL.
  if (/module could not be found|VCRUNTIME|status 3221225781/i.test(output)) return VISUAL_CPP + arch;
  if (/native binding|ERR_DLOPEN_FAILED/.test(output))
    return `${VISUAL_CPP}${arch}\nIf you have it already: ${SMART_APP_CONTROL}`;
  return undefined;
}

/** @param {string} output what Electron's installer printed
 * @param {Machine} machine */
export function cureForDownload(output, machine) {
  const { platform, node, proxy } = machine;
  if (/ENOSPC/.test(output)) return "The disk is full. Free 1 GB and try again.";
  if (/EACCES|EPERM|EROFS/.test(output)) return "Move Riposte to a folder that you may write to.";
  if (/certificate|checksum/i.test(output))
    return "Something on the network alters the download. Use another network, or set NODE_EXTRA_CA_CERTS to your proxy's certificate.";
  if (/fetch failed|terminated|HTTPError|ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT/.test(output)) {
    return proxy
      ? "Check that the proxy in HTTPS_PROXY is right, and that it lets github.com through."
      : "Connect to the internet and try again. Behind a proxy, set HTTPS_PROXY to its address.";
  }
  const forWindows = platform === "win32" && cureForWindows(output, machine);
  if (forWindows) return forWindows;
  if (isOlder(node, INSTALLERS_NODE)) return `Install Node.js ${INSTALLERS_NODE} or newer. This is ${node}.`;
  return "Delete the node_modules folder and try again.";
}

/** @param {string} output what Electron printed, and how it ended
 * @param {Machine} machine
 * @param {string} folder where its program is */
export function cureForStart(output, machine, folder) {
  if (machine.platform === "linux" && /SUID sandbox|No usable sandbox|move to new namespace/.test(output)) {
    const helper = `'${folder.replaceAll("'", "'\\''")}/chrome-sandbox'`;
    return (
      "This system keeps Chromium from making its sandbox, as Ubuntu does from 24.04 on. " +
      `Let Chromium's own helper make it, then try again:\n  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`
    );
  }
  const forWindows = machine.platform === "win32" && cureForWindows(output, machine);
  return forWindows || `Delete ${folder}, so that it is fetched again.`;
}

/** Electron's system libraries, as this release of Debian or Ubuntu names their packages.
 * @param {Machine} machine */
export function libraryPackages({ distribution }) {
  const { UBUNTU_CODENAME, DEBIAN_CODENAME, VERSION_CODENAME = "" } = distribution;
  const suffix = RELEASES_BEFORE_T64.includes(UBUNTU_CODENAME ?? DEBIAN_CODENAME ?? VERSION_CODENAME)
    ? ""
    : "t64";
  return [`libgtk-3-0${suffix}`, "libnss3", `libasound2${suffix}`, "libgbm1"];
}

/** @param {string} purpose
 * @param {string[]} packages
 * @param {Machine} machine */
export function cureForMissing(purpose, packages, machine) {
  const names = packages.join(" ");
  return isDebianLike(machine)
    ? `Install ${purpose}: sudo apt-get install ${names}`
    : `Install ${purpose}. Debian's names for the packages are: ${names}`;
}

/** The stand-in for Electron's download is put together from packages for Debian on x64.
 * @param {Machine} machine */
export function suitsOfflineRuntime(machine) {
  return machine.platform === "linux" && machine.arch === "x64" && isDebianLike(machine);
}
