import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "electron-vite";
import { playerPage } from "./player-page";

const preloads = readdirSync("main/preloads").map((file) => path.resolve("main/preloads", file));

const pages = readdirSync("renderer")
  .filter((folder) => folder !== "player")
  .map((folder) => path.resolve("renderer", folder, "index.html"))
  .filter((page) => existsSync(page));

/** The notices of the libraries that a bundle contains, which travel with it. */
const license = { fileName: "LICENSES.md" };

export default defineConfig({
  main: {
    define: { "process.env.RIPOSTE_BUILD": JSON.stringify(randomUUID()) },
    plugins: [playerPage(license)],
    build: {
      license,
      rolldownOptions: {
        input: { index: path.resolve("main/index.ts") },
        // Beside the entry, so that the built pages are at the same path from whichever chunk looks for them.
        output: { chunkFileNames: "[name]-[hash].js" },
      },
    },
  },
  preload: {
    // A sandboxed preload can load nothing else, so each is one CommonJS file.
    build: {
      isolatedEntries: true,
      externalizeDeps: false,
      rolldownOptions: { input: preloads, output: { format: "cjs", entryFileNames: "[name].cjs" } },
    },
  },
  renderer: {
    root: path.resolve("renderer"),
    build: {
      license,
      minify: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: Object.fromEntries(pages.map((page) => [path.basename(path.dirname(page)), page])),
      },
    },
  },
});
