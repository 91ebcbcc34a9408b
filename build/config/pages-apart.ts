import path from "node:path";
import { build, type InlineConfig, type Plugin } from "vite";

/** The notices of the libraries that a bundle contains, which travel with it. */
export const license = { fileName: "LICENSES.md" };

function builtAfterwards(name: string, config: InlineConfig): Plugin {
  return {
    name,
    apply: "build",
    closeBundle: async () => void (await build({ configFile: false, logLevel: "warn", ...config })),
  };
}

/** The players' page runs in their own browsers, so it is built for older ones, into a folder that holds nothing else. */
export const playerPage = builtAfterwards("player-page", {
  root: path.resolve("renderer/player"),
  build: {
    license,
    outDir: path.resolve("out/player"),
    emptyOutDir: true,
    assetsDir: "",
    target: ["chrome90", "firefox90", "safari15"],
  },
});

/** Has V8 compile a whole file at once. Its cache then holds all of it, and no launch or first move waits for the compiler. */
const COMPILE_WHOLE = "//# allFunctionsCalledOnLoad";

/** The GM's page shares no file with the others, since each file that it asks for delays the launch. */
export const gmPage = builtAfterwards("gm-page", {
  root: path.resolve("renderer/gm"),
  base: "./",
  build: {
    license,
    outDir: path.resolve("out/renderer/gm"),
    emptyOutDir: true,
    assetsDir: "",
    target: "esnext",
    modulePreload: false,
    // The main process is too busy to serve the fonts when they are wanted.
    assetsInlineLimit: (file) => /latin-wght.*\.woff2$/.test(file) || undefined,
    chunkSizeWarningLimit: 3000,
    rolldownOptions: { output: { postBanner: ({ isEntry }) => (isEntry ? COMPILE_WHOLE : "") } },
  },
});
