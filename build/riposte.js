#!/usr/bin/env node
// The `riposte` command of an installed copy, which arrives already built.
import { launch } from "./setup/launch.js";
import { explainingFailure } from "./setup/shell.js";

await explainingFailure(() => launch(process.argv.slice(2), process.cwd()));
