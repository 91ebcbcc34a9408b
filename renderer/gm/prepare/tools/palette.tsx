import { useLayoutEffect } from "preact/hooks";
import { useTool } from "../../map/state/tools";
import { Button, useShortcut } from "../../ui";
import { arrivals } from "../combatants/placing";
import { doorTool, lowTool, wallTool, windowTool } from "./barrier";
import { corridorTool } from "./corridor";
import { eraserTool } from "./eraser";
import { difficultTool, groundTool } from "./ground";
import { lightTool } from "./light";
import { penTool } from "./pen";
import { pinTool } from "./pin";
import { propTool } from "./prop";
import { roomTool } from "./room";
import { selectTool } from "./select";
import { activeTool, preview, type SketchTool } from "./sketch-tool";
import { zoneTool } from "./zone";

const TOOLS = [
  ...[roomTool, corridorTool, groundTool, difficultTool, zoneTool],
  ...[wallTool, doorTool, windowTool, lowTool, propTool],
  ...[lightTool, pinTool, penTool, selectTool, eraserTool],
];

function putDown(): void {
  activeTool.value = undefined;
}

function ToolButton({ tool: { name, key, icon } }: { tool: SketchTool }) {
  const isActive = activeTool.value === name;
  const takeUp = () => {
    arrivals.value = undefined;
    activeTool.value = name;
  };
  useShortcut({ key, does: name }, takeUp);
  return (
    <Button icon={icon} shortcut={key} aria-pressed={isActive} onClick={isActive ? putDown : takeUp}>
      {name}
    </Button>
  );
}

function InHand({ tool }: { tool: SketchTool }) {
  useTool(tool);
  useShortcut({ key: "Escape", does: "Put the tool down" }, putDown);
  useLayoutEffect(() => () => preview([]), []);
  return (
    <>
      {tool.Options && <tool.Options />}
      <p class="muted">{tool.advice}</p>
    </>
  );
}

export function Palette() {
  const tool = TOOLS.find(({ name }) => name === activeTool.value);
  useLayoutEffect(() => putDown, []);
  // Whoever has just been placed is likely to be moved next, not drawn over.
  useLayoutEffect(() => {
    if (arrivals.value) putDown();
  }, [arrivals.value]);
  return (
    <div class="panel-part stack">
      <fieldset class="palette" aria-label="Sketching tools">
        {TOOLS.map((each) => (
          <ToolButton key={each.name} tool={each} />
        ))}
      </fieldset>
      <div class="tool-options stack">
        {tool ? (
          <InHand key={tool.name} tool={tool} />
        ) : (
          <p class="muted">
            Pick a tool to sketch; the map grows if you draw past its edge. With none in hand, drag tokens
            into place and click doors to open them.
          </p>
        )}
      </div>
    </div>
  );
}
