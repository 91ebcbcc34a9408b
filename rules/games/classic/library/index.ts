// Only ever loaded with `import()`, so that none of this adds to start-up.

import foeData from "../../../../assets/classic/library/foes.json" with { type: "json" };
import { lazy } from "../../../basics/lazy";
import type { Library } from "../../../engine/core/library";
import { budgetFor, experienceFor, levelAt } from "../experience";
import { ownSheet } from "../sheet";
import { stocked } from "./equipment";
import { stockFoe } from "./foes";
import { heroMaker } from "./heroes";
import { spellNamed } from "./spell-list";
import { stockFeatures } from "./spells";

export const library: Library = {
  foes: lazy(() => foeData.map(stockFoe)),
  features: stockFeatures,
  spellNamed,
  classify: ownSheet,
  experienceFor: (sheet) => experienceFor(ownSheet(sheet).challenge),
  levelAt,
  budgetFor,
  stocked: (form, sheet) => stocked(form, ownSheet(sheet)),
  heroes: heroMaker,
};
