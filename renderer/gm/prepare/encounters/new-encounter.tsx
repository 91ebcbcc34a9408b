import { ImageDown, Mountain, Trees } from "lucide-preact";
import { blankMap } from "../../../../rules/engine/core/new-campaign";
import { importFiles } from "../../import/import-files";
import { screen } from "../../navigation";
import { send, state } from "../../store";
import { MenuItem } from "../../ui";
import { activeTool } from "../tools/sketch-tool";

async function addBlank(indoors: boolean): Promise<void> {
  const { ground, ...rock } = blankMap(state.peek().game.standard.grid);
  // First, since the TV follows an encounter that opens on the Fight screen.
  screen.value = "prepare";
  if (!(await send({ type: "addEncounter", map: indoors ? rock : { ...rock, ground } }))) return;
  activeTool.value = indoors ? "Room" : "Ground";
}

export function NewEncounterItems() {
  return (
    <>
      <MenuItem icon={ImageDown} note="Or drop or paste one anywhere" onSelect={() => importFiles()}>
        Import a map…
      </MenuItem>
      <MenuItem icon={Mountain} note="Solid rock, to cut rooms into" onSelect={() => addBlank(true)}>
        Sketch indoors
      </MenuItem>
      <MenuItem icon={Trees} note="Open grass, to paint and plant" onSelect={() => addBlank(false)}>
        Sketch outdoors
      </MenuItem>
    </>
  );
}
