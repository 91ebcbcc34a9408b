import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "electron-vite";
import { launchChunkOf } from "./launch-chunks";
import { gmPage, license, playerPage } from "./pages-apart";

const preloads = readdirSync("main/preloads").map((file) => path.resolve("main/preloads", file));

const pages = readdirSync("renderer")
  .filter((folder) => folder !== "player" && folder !== "gm")
  .map((folder) => path.resolve("renderer", folder, "index.html"))
  .filter((page) => existsSync(page));

export default defineConfig({
  main: {
    define: { "process.env.RIPOSTE_BUILD": JSON.stringify(randomUUID()) },
    plugins: [playerPage],
    build: {
      license,
      rolldownOptions: {
        input: { index: path.resolve("main/index.ts") },
        // Beside the entry, so that the built pages are at the same path from whichever chunk looks for them.
        // With no hash in its name, a new version of a chunk takes the place of the old in the compile cache.
        output: {
          chunkFileNames: "[name].js",
          codeSplitting: {
            groups: [{ debugName: "launch", name: launchChunkOf }],
            includeDependenciesRecursively: false,
          },
        },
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
    plugins: [gmPage],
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
