import { computed, signal } from "@preact/signals";
import { SquarePen, Trash2 } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BarrierStyle } from "../../../../rules/editing/barriers";
import { drawnAmong } from "../../../../rules/editing/drawing";
import type { Mark } from "../../../battlefield";
import { editZone } from "../../map/menus/zone-menu";
import { useMarks } from "../../map/state/field";
import { send, state } from "../../store";
import { Button, Segmented, Switch, useShortcut } from "../../ui";
import { outlines } from "./drawn";
import { GlowChoice, reachMarks } from "./light";
import { HeightStepper, LIGHT_OPTIONS } from "./options";

/** The ids of the selected parts of the map, some of which an undo may have taken away. */
export const chosen = signal<readonly string[]>([]);

const present = computed(() => drawnAmong(state.value, chosen.value));

export const chosenBarriers = computed(() => present.value.barriers.filter(({ prop }) => !prop));

const STYLES: (BarrierStyle & { label: string })[] = [
  { label: "Wall", kind: "wall" },
  { label: "Window", kind: "window" },
  { label: "Low wall", kind: "low" },
  { label: "Door", kind: "door", door: "closed" },
  { label: "Open door", kind: "door", door: "open" },
  { label: "Locked door", kind: "door", door: "locked" },
  { label: "Secret door", kind: "door", door: "secret" },
];

function Retype() {
  const barriers = chosenBarriers.value;
  const shared = STYLES.find((style) =>
    barriers.every(({ kind, door }) => kind === style.kind && door === style.door),
  );
  const retype = (style: BarrierStyle) =>
    send({ type: "retypeBarriers", barriers: barriers.map(({ id }) => id), ...style });
  return (
    <>
      <div class="choice-grid">
        <Segmented
          label="Change to"
          value={shared}
          options={STYLES.map((style) => ({ value: style, label: style.label }))}
          onChange={(style) => style && retype(style)}
        />
      </div>
      {shared?.kind === "door" && shared.door !== "secret" && (
        <Switch on={barriers.every(({ bars }) => bars)} onChange={(bars) => retype({ ...shared, bars })}>
          Bars
        </Switch>
      )}
    </>
  );
}

function Floors() {
  const [first] = present.value.patches;
  const patches = present.value.patches.map(({ id }) => id);
  return (
    <>
      <Segmented
        label="Light here"
        value={first?.light ?? null}
        options={[{ value: null, label: "As the map" }, ...LIGHT_OPTIONS]}
        onChange={(light) => send({ type: "editPatches", patches, light })}
      />
      <HeightStepper
        feet={first?.height ?? 0}
        onChange={(height) => send({ type: "editPatches", patches, height })}
      />
    </>
  );
}

/** The settings of what is selected. Of a mixed selection, the walls' come first. */
function Settings() {
  const { patches, lights, zones } = present.value;
  const [[light], [zone]] = [lights, zones];
  if (chosenBarriers.value.length > 0) return <Retype />;
  if (light) {
    const ids = lights.map(({ id }) => id);
    return (
      <GlowChoice value={light} onChange={(changes) => send({ type: "editLights", lights: ids, changes })} />
    );
  }
  if (zone) {
    return (
      <Button icon={SquarePen} onClick={() => editZone(zone.id)}>
        <span class="clip">Edit {zone.name}…</span>
      </Button>
    );
  }
  return patches.length > 0 ? <Floors /> : null;
}

function marksOfSelection(): Mark[] {
  const [only, second] = chosenBarriers.peek();
  const ends = only && !second ? [only.from, only.to] : [];
  return [
    ...outlines(chosen.peek(), "accent"),
    ...present
      .peek()
      .lights.slice(0, 1)
      .flatMap((light) => reachMarks(light.at, light)),
    ...ends.map((at): Mark => ({ kind: "handle", tone: "accent", at })),
  ];
}

function chooseNothing(): void {
  chosen.value = [];
}

function Selection() {
  const erase = () => void send({ type: "erase", ids: [...chosen.peek()] });
  useMarks("chosen", useMemo(marksOfSelection, [present.value]));
  useShortcut({ key: "Delete" }, erase);
  useShortcut({ key: "Backspace" }, erase);
  useShortcut({ key: "Escape" }, chooseNothing);
  return (
    <>
      <Settings />
      <Button icon={Trash2} shortcut="Delete" onClick={erase}>
        Erase the selection
      </Button>
    </>
  );
}

export function SelectionOptions() {
  useLayoutEffect(() => chooseNothing, []);
  return Object.values(present.value).some((rows) => rows.length > 0) ? <Selection /> : null;
}
