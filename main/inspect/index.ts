import { readFile } from "node:fs/promises";
import { ruleOnPositions } from "./positions";

const [file = ""] = process.argv.slice(2);
console.log(JSON.stringify(ruleOnPositions(JSON.parse(await readFile(file, "utf8")))));
