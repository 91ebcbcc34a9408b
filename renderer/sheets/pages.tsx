import type { PaperSize } from "../../rules/engine/paper/print-order";
import type { Printout } from "../../rules/engine/paper/printout";
import { CharacterSheet } from "./character-sheet";
import { FoeRoster } from "./foe-roster";
import { pageNameOf, printableArea } from "./page";
import { RulesReference } from "./rules-reference";
import "./paper.css";

/** What is printed. The preview in the GM's window draws the very same. */
export function Pages({ printout, size }: { printout: Printout; size: PaperSize }) {
  const { width, height } = printableArea(size);
  return (
    <div class="paper" style={{ width: `${width}mm`, "--page-height": `${height}mm` }}>
      {printout.kind === "sheets" &&
        printout.sheets.map((sheet, index) => <CharacterSheet sheet={sheet} page={pageNameOf(index)} />)}
      {printout.kind === "foes" && (
        <FoeRoster title={printout.title} foes={printout.foes} pageShape={height / width} />
      )}
      {printout.kind === "reference" && <RulesReference {...printout} />}
    </div>
  );
}
