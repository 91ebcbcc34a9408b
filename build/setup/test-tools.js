import { installSystemPackages, isRoot } from "./debian.js";
import { capture, isOnPath } from "./shell.js";
import { ensureTwoDisplayPackages } from "./two-displays.js";

/** What end-to-end tests use besides the app, installed ahead so that no test times out waiting for it. */
export function ensureTestTools() {
  if (!isOnPath(process.platform === "win32" ? "pdftotext.exe" : "pdftotext")) {
    installSystemPackages("Poppler, with which tests read PDFs back", ["poppler-utils"]);
  }
  if (process.platform !== "linux") return;
  if (!isOnPath("fc-list") || capture("fc-list", [":lang=ja"]) === "") {
    installSystemPackages("a Chinese, Japanese and Korean font", ["fontconfig", "fonts-noto-cjk"]);
  }
  if (isRoot) ensureTwoDisplayPackages();
}
