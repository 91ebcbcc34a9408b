import { computed, signal } from "@preact/signals";
import { SquarePen, TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import { describeZone, stockZones } from "../../../../rules/engine/features/zones";
import type { Point } from "../../../../rules/geometry";
import { cellsUnderBrush } from "../../../../rules/geometry/grid/cell-patches";
import type { ZoneTerms } from "../../../../rules/records/zone";
import type { Mark } from "../../../battlefield";
import { ZoneForm } from "../../map/menus/zone-form";
import { encounter, send, state } from "../../store";
import { IconButton, Menu, MenuItem, Switch } from "../../ui";
import { BrushWidth } from "./options";
import { previewing, type SketchTool, trace } from "./sketch-tool";

const width = signal(1);

/** Kept with its game, since its save and damage mean nothing in another. */
const picked = signal<{ game: string; zone: ZoneTerms }>();

const inHand = computed(() =>
  picked.value?.game === state.value.game.id ? picked.value.zone : stockZones(state.value)[0],
);

function pick(zone: ZoneTerms): void {
  picked.value = { game: state.peek().game.id, zone };
}

function ZoneOptions() {
  const [isEditing, setEditing] = useState(false);
  const zone = inHand.value;
  if (!zone) return null;
  return (
    <>
      <div class="row">
        <Menu label="Kind of zone" face={<span class="clip">{zone.name}</span>} class="grow">
          {stockZones(state.value).map((each) => (
            <MenuItem
              current={each.name === zone.name}
              note={describeZone(state.value, each)}
              onSelect={() => pick(each)}
            >
              {each.name}
            </MenuItem>
          ))}
        </Menu>
        <IconButton
          label="Edit what it does"
          look="plain"
          icon={SquarePen}
          onClick={() => setEditing(true)}
        />
        <Switch on={zone.secret} onChange={(secret) => pick({ ...zone, secret })}>
          Trap
        </Switch>
      </div>
      <BrushWidth of={width} />
      {isEditing && <ZoneForm zone={zone} onSave={pick} onClose={() => setEditing(false)} />}
    </>
  );
}

const cellsUnder = (points: readonly Point[]) =>
  cellsUnderBrush(encounter.peek().map.grid, points, width.peek());

const marksOf = (points: readonly Point[]): Mark[] => [
  { kind: "cells", tone: "accent", cells: cellsUnder(points) },
];

function lay(points: Point[]): void {
  const zone = inHand.peek();
  if (zone) void send({ type: "prepareZone", zone, cells: cellsUnder(points) });
}

export const zoneTool: SketchTool = {
  name: "Zone",
  key: "z",
  icon: TriangleAlert,
  advice: "Drag to paint. A trap is secret until it stops someone’s move. Right-click a zone to change it.",
  Options: ZoneOptions,
  cursor: "crosshair",
  hover: previewing(({ at }) => marksOf([at])),
  press: (pressed) => trace(pressed, { spacing: 0.4, show: marksOf, finish: lay }),
};
