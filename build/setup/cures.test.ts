import { expect, test } from "vitest";
import {
  causeIn,
  cureForDownload,
  cureForMissing,
  cureForOldNode,
  cureForOldSystem,
  cureForStart,
  libraryPackages,
  suitsOfflineRuntime,
} from "./cures.js";

const common = { arch: "x64", node: "24.1.0", distribution: {} };
const linux = (distribution) => ({ ...common, platform: "linux", kernel: "6.8.0", distribution });
const windows = { ...common, platform: "win32", kernel: "10.0.26100" };
const mac = { ...common, platform: "darwin", kernel: "24.1.0" };
const debian = linux({ ID: "debian", VERSION_CODENAME: "bookworm" });
const ubuntu = linux({ ID: "ubuntu", ID_LIKE: "debian", UBUNTU_CODENAME: "noble" });
const fedora = linux({ ID: "fedora" });

test("too old a Node or system is named before anything is tried", () => {
  expect(["18.20.4", "20.9.0", "20.18.3"].map(cureForOldNode).every(Boolean)).toBe(true);
  expect(["20.19.0", "22.0.0", "100.0.0"].map(cureForOldNode).some(Boolean)).toBe(false);
  expect(cureForOldSystem({ ...mac, kernel: "21.6.0" })).toContain("macOS 13");
  expect(cureForOldSystem({ ...windows, kernel: "6.3.9600" })).toContain("Windows 10");
  expect([{ ...mac, kernel: "22.1.0" }, windows, debian].map(cureForOldSystem).some(Boolean)).toBe(false);
});

test.each([
  ["TypeError: fetch failed", mac, "Connect to the internet"],
  ["TypeError: fetch failed", { ...windows, proxy: "http://proxy.example" }, "Check that the proxy"],
  [
    "TypeError: fetch failed\nError: self-signed certificate in certificate chain",
    mac,
    "NODE_EXTRA_CA_CERTS",
  ],
  ["Error [ERR_REQUIRE_ESM]: require() of ES Module", { ...mac, node: "22.4.0" }, "Node.js 22.12"],
  ["Error: The specified module could not be found.", windows, "VCRedist.2015+.x64"],
  ["Error: An Application Control policy has blocked this file.", windows, /^Smart App Control/],
  ["Error: Cannot find native binding.", windows, /Visual C.*Smart App Control/s],
  ["Error: Cannot find native binding.", fedora, "Delete the node_modules"],
  ["Error: ENOSPC: no space left on device", ubuntu, "disk is full"],
])("a download that fails with “%s” has its cure", (output, machine, cure) => {
  expect(cureForDownload(output, machine)).toMatch(cure);
});

test.each([
  ["FATAL: The SUID sandbox helper binary was found, but is not configured correctly.", ubuntu, "chmod 4755"],
  ["FATAL: No usable sandbox!", ubuntu, "sudo chown root:root '/opt/my games/chrome-sandbox'"],
  ["spawnSync electron.exe UNKNOWN", windows, "Smart App Control"],
  ["It ended with status 3221225781.", windows, "Visual C++"],
  ["It ended with SIGKILL.", mac, "Delete /opt/my games"],
])("a start that fails with “%s” has its cure, which keeps the sandbox", (output, machine, cure) => {
  expect(cureForStart(output, machine, "/opt/my games")).toContain(cure);
  expect(cureForStart(output, machine, "/opt/my games")).not.toContain("--no-sandbox");
});

test("the cause is shown without its stack", () => {
  const output = "TypeError: fetch failed\n    at fetch (node:internal/error:1)\n";
  expect(causeIn(output)).toBe("TypeError: fetch failed");
});

test.each([
  [debian, "libasound2"],
  [linux({ ID: "debian", VERSION_CODENAME: "trixie" }), "libasound2t64"],
  [ubuntu, "libasound2t64"],
  [linux({ ID: "linuxmint", VERSION_CODENAME: "vera", UBUNTU_CODENAME: "jammy" }), "libasound2"],
])("libraries go by their release's names", (machine, name) => {
  expect(libraryPackages(machine)).toContain(name);
});

test("apt-get and the offline runtime are for Debian's family alone", () => {
  const machines = [debian, ubuntu, fedora, windows, mac];
  const hearsOfApt = (machine) => cureForMissing("Xvfb", ["xvfb"], machine).includes("apt-get");
  expect(machines.filter(hearsOfApt)).toEqual([debian, ubuntu]);
  expect([...machines, { ...debian, arch: "arm64" }].filter(suitsOfflineRuntime)).toEqual([debian, ubuntu]);
});
