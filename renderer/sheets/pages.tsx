import { printableArea } from "../../rules/views/paper/paper-sizes";
import type { PaperSize } from "../../rules/views/paper/print-order";
import type { Printout } from "../../rules/views/paper/printout";
import { CharacterSheet } from "./character";
import { GmPage } from "./encounter-page";
import { MapTiles } from "./map-tiles";
import { Miniatures } from "./miniatures";
import { pageNameOf } from "./page";
import { PlayersReference } from "./players-reference";
import { RulesReference } from "./rules-reference";
import { Story } from "./story";
import "./paper.css";

function Contents({ printout }: { printout: Printout }) {
  switch (printout.kind) {
    case "sheets":
      return printout.sheets.map((sheet, index) => <CharacterSheet sheet={sheet} page={pageNameOf(index)} />);
    case "players-reference":
      return <PlayersReference {...printout} />;
    case "reference":
      return <RulesReference {...printout} />;
    case "encounter":
      return <GmPage {...printout} />;
    case "map":
      return <MapTiles {...printout} />;
    case "miniatures":
      return <Miniatures {...printout} />;
    case "story":
      return <Story {...printout} />;
  }
}

/** What is printed. The preview in the GM's window draws the very same. */
export function Pages({ printout, size }: { printout: Printout; size: PaperSize }) {
  const { width, height } = printableArea(size);
  return (
    <div class="paper" style={{ width: `${width}mm`, "--page-height": `${height}mm` }}>
      <Contents printout={printout} />
    </div>
  );
}
