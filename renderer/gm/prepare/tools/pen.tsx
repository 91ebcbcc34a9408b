import { signal } from "@preact/signals";
import { PenLine } from "lucide-preact";
import { send } from "../../store";
import { Segmented } from "../../ui";
import { pixels, type SketchTool, trace } from "./sketch-tool";

const INKS = {
  White: "#f4efe2",
  Black: "#17181c",
  Red: "#e5533d",
  Yellow: "#f0c050",
  Green: "#5cc48c",
  Blue: "#56b4e9",
};

const colour = signal(INKS.White);

function InkChoice() {
  const options = Object.entries(INKS).map(([name, value]) => ({
    value,
    note: name,
    label: <span class="pen-colour" role="img" aria-label={name} style={{ background: value }} />,
  }));
  return (
    <Segmented
      label="Ink"
      value={colour.value}
      options={options}
      onChange={(value) => {
        colour.value = value;
      }}
    />
  );
}

export const penTool: SketchTool = {
  name: "Pen",
  key: "k",
  icon: PenLine,
  advice: "Draw freehand. The players see it, and it blocks nothing.",
  Options: InkChoice,
  cursor: "crosshair",
  press: (pressed) =>
    trace(pressed, {
      spacing: pixels(3),
      show: (points) => [{ kind: "path", tone: "neutral", points }],
      finish: (points) => void send({ type: "drawStroke", points, colour: colour.peek() }),
    }),
};
