import path from "node:path";
import { build, type Plugin } from "vite";

/** The players' page runs in their own browsers, so it is built apart, for older ones, into a folder that holds nothing else. */
export function playerPage(license: { fileName: string }): Plugin {
  return {
    name: "player-page",
    async closeBundle() {
      await build({
        configFile: false,
        logLevel: "warn",
        root: path.resolve("renderer/player"),
        build: {
          license,
          outDir: path.resolve("out/player"),
          emptyOutDir: true,
          assetsDir: "",
          target: ["chrome90", "firefox90", "safari15"],
        },
      });
    },
  };
}
