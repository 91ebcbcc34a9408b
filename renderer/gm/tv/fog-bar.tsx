import { Brush, PaintBucket, SquareDashed } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { useTool } from "../map/state/tools";
import { encounter, send, state } from "../store";
import { Button, IconButton, Segmented, useShortcut } from "../ui";
import { fogTools } from "./fog-tools";

const MODES = [
  { value: "none", label: "No fog" },
  { value: "hand", label: "By hand", note: "The players see what you reveal" },
  {
    value: "sight",
    label: "By sight",
    note: "The players see what the party sees, and explored ground is dimmed",
  },
] as const;

const SHAPES = [
  { value: "room", label: "Room: click inside its walls", icon: PaintBucket },
  { value: "rect", label: "Rectangle", icon: SquareDashed },
  { value: "brush", label: "Brush", icon: Brush },
] as const;

const DIRECTIONS = [
  { value: true, label: "Reveal" },
  { value: false, label: "Hide" },
] as const;

type Shape = keyof typeof fogTools;

/** Fog by sight needs no painting, so there the pointer is left to the tokens until a tool is picked. */
function Painting({ byHand }: { byHand: boolean }) {
  const [shape, setShape] = useState<Shape | undefined>(byHand ? "room" : undefined);
  const [reveal, setReveal] = useState<boolean>(true);
  useTool(useMemo(() => shape && fogTools[shape](reveal), [shape, reveal]));
  return (
    <div class="row">
      <Segmented label="What the tools do" value={reveal} options={DIRECTIONS} onChange={setReveal} />
      {SHAPES.map(({ value, label, icon }) => (
        <IconButton
          label={label}
          icon={icon}
          aria-pressed={shape === value}
          onClick={() => setShape(shape === value ? undefined : value)}
        />
      ))}
      <Button
        look="quiet"
        aria-label={reveal ? "Reveal all" : "Hide all"}
        onClick={() => void send({ type: "paintFog", area: { kind: "all" }, reveal })}
      >
        All
      </Button>
    </div>
  );
}

export function FogBar({ onClose }: { onClose(): void }) {
  const mode = state.value.fog.get(encounter.value.id)?.mode ?? "none";
  useShortcut({ key: "Escape" }, onClose);
  return (
    <section class="fog-bar floating stack" aria-label="Fog">
      <Segmented
        label="Kind of fog"
        value={mode}
        options={MODES}
        onChange={(chosen) => void send({ type: "setFog", mode: chosen })}
      />
      {mode !== "none" && <Painting key={mode} byHand={mode === "hand"} />}
    </section>
  );
}
