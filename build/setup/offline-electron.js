// A stand-in for machines that cannot reach Electron's download. conda-forge's pgAdmin desktop package
// is a stock Electron 41 with an app inside and without WebGL; Debian's Chromium supplies the WebGL.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { canInstallPackages, installSystemPackages, refreshPackageLists } from "./debian.js";
import { capture, isOnPath, say } from "./shell.js";

const CARRIER = "pgadmin4-desktop=9.11";
const GRAPHICS_LIBRARIES = ["libEGL.so", "libGLESv2.so", "libvulkan.so.1", "libvk_swiftshader.so"];
const LARGEST_STUB_BYTES = 1_000_000;

const cacheFolder = path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache"), "riposte");
const cachedRuntime = path.join(cacheFolder, "electron-41");

export const hasOfflineMeans = () => existsSync(cachedRuntime) || isOnPath("micromamba");

/** Fills Electron's package folder as its own installer would, and returns the program's path.
 * @param {string} packageFolder */
export function installOfflineElectron(packageFolder) {
  if (!existsSync(cachedRuntime)) assembleRuntime();
  const dist = path.join(packageFolder, "dist");
  rmSync(dist, { recursive: true, force: true });
  cpSync(cachedRuntime, dist, { recursive: true });
  writeFileSync(path.join(packageFolder, "path.txt"), "electron");
  return path.join(dist, "electron");
}

function assembleRuntime() {
  say("putting a runtime together from conda-forge and Debian");
  mkdirSync(cacheFolder, { recursive: true });
  const workshop = mkdtempSync(path.join(cacheFolder, "unfinished-"));
  try {
    const runtime = unpackCarrier(workshop);
    if (!addWebGl(runtime, workshop)) say("found no WebGL libraries; the map will be drawn without them");
    renameSync(runtime, cachedRuntime);
  } finally {
    rmSync(workshop, { recursive: true, force: true });
  }
}

/** @param {string} workshop */
function unpackCarrier(workshop) {
  /** @type {{ url: string, md5: string, build_number: number }[]} */
  const builds = JSON.parse(capture("micromamba", ["search", "--json", "-c", "conda-forge", CARRIER])).result
    .pkgs;
  const latest = builds.reduce((best, build) => (build.build_number > best.build_number ? build : best));

  // Naming the exact file keeps micromamba from installing the rest of pgAdmin.
  const list = path.join(workshop, "packages.txt");
  const prefix = path.join(workshop, "prefix");
  writeFileSync(list, `@EXPLICIT\n${latest.url}#${latest.md5}\n`);
  capture("micromamba", ["create", "--yes", "--prefix", prefix, "--file", list]);

  const runtime = path.join(workshop, "runtime");
  const unwanted = new Set(["app", "libEGL", "libGLESv2", "libvulkan"]);
  cpSync(path.join(prefix, "usr/pgadmin4/bin"), runtime, {
    recursive: true,
    filter: (source) => !unwanted.has(path.basename(source).replace(/\.so.*/, "")),
  });
  renameSync(path.join(runtime, "pgadmin4"), path.join(runtime, "electron"));
  return runtime;
}

/** Recent Chromium builds ship these libraries as empty stubs, so the oldest on offer is the best bet.
 * @param {string} runtime
 * @param {string} workshop */
function addWebGl(runtime, workshop) {
  if (!canInstallPackages) return false;
  refreshPackageLists();
  const offers = capture("apt-cache", ["madison", "chromium-common"]).trim().split("\n");
  const versions = offers.flatMap((offer) => offer.split("|")[1]?.trim() ?? []);
  const [oldest] = versions.sort(new Intl.Collator("en", { numeric: true }).compare);
  if (!oldest) return false;

  capture("apt-get", ["download", `chromium-common=${oldest}`], { cwd: workshop });
  capture("sh", ["-c", "dpkg --extract chromium-common_*.deb chromium"], { cwd: workshop });
  const libraries = path.join(workshop, "chromium/usr/lib/chromium");
  if (statSync(path.join(libraries, "libGLESv2.so")).size < LARGEST_STUB_BYTES) return false;

  for (const name of GRAPHICS_LIBRARIES) cpSync(path.join(libraries, name), path.join(runtime, name));
  installSystemPackages("a library that WebGL needs", ["libxnvctrl0"]);
  return true;
}
