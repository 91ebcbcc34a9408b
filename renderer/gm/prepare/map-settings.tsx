import { Grid3x3, Image as ImageIcon, ImageOff, Layers } from "lucide-preact";
import { capitalised } from "../../../rules/basics/words";
import { groundSchema } from "../../../rules/records/encounter";
import { startAligning } from "../import/alignment";
import { choosePicture } from "../import/import-map";
import { encounter, send } from "../store";
import { Button, Menu, MenuItem, Segmented } from "../ui";
import { GRID_KINDS } from "./grid/align-panel";
import { LIGHT_OPTIONS } from "./tools/options";

function Background() {
  const { picture, ground: current } = encounter.value.map;
  return (
    <Menu label="Background" icon={Layers} class="grow">
      <MenuItem icon={ImageIcon} note="Stretched over the whole map" onSelect={choosePicture}>
        {picture ? "Another picture…" : "A picture…"}
      </MenuItem>
      {picture ? (
        <MenuItem icon={ImageOff} onSelect={() => send({ type: "setPicture" })}>
          Remove the picture
        </MenuItem>
      ) : (
        <>
          <hr />
          {[undefined, ...groundSchema.options].map((ground) => (
            <MenuItem current={ground === current} onSelect={() => send({ type: "setBaseGround", ground })}>
              {capitalised(ground ?? "solid rock")}
            </MenuItem>
          ))}
        </>
      )}
    </Menu>
  );
}

export function MapSettings() {
  const { grid, size } = encounter.value.map;
  const cells = (length: number) => Math.round(length / grid.size);
  return (
    <div class="panel-part stack">
      <h3 class="eyebrow">
        Map · {cells(size.width)} × {cells(size.height)}
      </h3>
      <Segmented
        label="Grid"
        value={grid.kind}
        options={GRID_KINDS}
        onChange={(kind) => kind !== grid.kind && send({ type: "setGrid", grid: { ...grid, kind } })}
      />
      <Segmented
        label="The map’s light"
        value={encounter.value.light ?? "bright"}
        options={LIGHT_OPTIONS}
        onChange={(light) => send({ type: "setLight", light })}
      />
      <div class="row">
        <Button icon={Grid3x3} class="grow" onClick={() => startAligning("map")}>
          Align grid
        </Button>
        <Background />
      </div>
    </div>
  );
}
