import { existsSync } from "node:fs";
import { cureForMissing } from "./cures.js";
import { canInstallPackages, installSystemPackages } from "./debian.js";
import { thisMachine } from "./machine.js";
import { capture, isOnPath, say } from "./shell.js";

const isLinux = process.platform === "linux";

export const CHROMIUM = "/usr/bin/chromium";

/** What end-to-end tests use besides the app. A test that lacks its tool is skipped. */
export const TEST_TOOLS = {
  poppler: {
    name: "Poppler, to read PDFs back",
    packages: ["poppler-utils"],
    isHere: () => isOnPath(process.platform === "win32" ? "pdftotext.exe" : "pdftotext"),
  },
  asianFont: {
    name: "a Chinese, Japanese and Korean font",
    packages: ["fontconfig", "fonts-noto-cjk"],
    isHere: () => !isLinux || (isOnPath("fc-list") && capture("fc-list", [":lang=ko"]) !== ""),
  },
  chromium: {
    name: "Chromium, to stand in for phones",
    packages: ["chromium"],
    isHere: () => existsSync(CHROMIUM),
  },
  twoDisplays: {
    name: "Linux's X server with two virtual displays",
    packages: ["xserver-xorg-video-dummy", "x11-xserver-utils", "openbox"],
    isHere: () =>
      existsSync("/usr/lib/xorg/modules/drivers/dummy_drv.so") &&
      ["Xorg", "xrandr", "openbox"].every(isOnPath),
  },
};

/** Installs them ahead where it may, so that no test times out waiting. */
export function ensureTestTools() {
  for (const { name, packages, isHere } of Object.values(TEST_TOOLS)) {
    if (isHere()) continue;
    if (canInstallPackages) installSystemPackages(name, packages);
    else
      say(
        `skipping the tests that need ${name}. ${isLinux ? cureForMissing("it", packages, thisMachine()) : ""}`,
      );
  }
}
