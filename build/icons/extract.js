// Copies the icons named in portraits.json and symbols.json into paths.json: `node build/icons/extract.js`.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @param {string} address */
const readJson = (address) => JSON.parse(readFileSync(new URL(address, import.meta.url), "utf8"));

export function extractPaths() {
  const { icons } = readJson("../../node_modules/@iconify-json/game-icons/icons.json");
  const names = [
    ...Object.keys(readJson("../../assets/icons/portraits.json")),
    ...readJson("../../assets/icons/symbols.json"),
  ].sort();
  const entries = names.map((name) => {
    const path = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
    if (!path) throw new Error(`There is no game icon called "${name}".`);
    return [name, path];
  });
  return Object.fromEntries(entries);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(
    new URL("../../assets/icons/paths.json", import.meta.url),
    `${JSON.stringify(extractPaths(), null, 2)}\n`,
  );
}
