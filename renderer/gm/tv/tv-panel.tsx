import { PowerOff, RotateCw, Ruler, Scan } from "lucide-preact";
import type { Presentation } from "../../../rules/views/tv/presentation";
import { field } from "../map/state/field";
import { OpenTableButton } from "../players";
import { state } from "../store";
import { system } from "../system";
import { Button, closePopover, Segmented, Switch } from "../ui";
import { adviceForOneDisplay } from "./extending";
import { present, presentRect, showsThis, tv } from "./status";

const MODES = [
  { value: "live", label: "Live" },
  { value: "frozen", label: "Frozen", note: "Holds the picture while you work" },
  { value: "black", label: "Black" },
] as const;

const FRAMINGS = [
  { value: "fit", label: "Fit", note: "Everyone in the fight, or else the map that the players know" },
  { value: "follow", label: "Follow", note: "Close on whoever is up" },
  { value: "outline", label: "Outline", note: "Drag and resize the outline on your map" },
  { value: "true-scale", label: "True scale", note: "A cell is one inch, for miniatures" },
] as const;

/** Makes the TV take in all that the GM's map shows. */
function matchMap(): void {
  const [mine, { outline }] = [field.value?.camera.visibleRect(), tv.value];
  if (!mine || !outline) return;
  const factor = Math.max(mine.width / outline.width, mine.height / outline.height);
  const [width, height] = [outline.width * factor, outline.height * factor];
  presentRect({
    x: mine.x - (width - mine.width) / 2,
    y: mine.y - (height - mine.height) / 2,
    width,
    height,
  });
}

function DisplayChoice() {
  const { displays, place } = tv.value;
  if (place === "browser") return <p class="muted">The TV shows this in its own browser.</p>;
  if (displays.length === 0) {
    return place === "unplugged" ? (
      <>
        <p class="muted">The TV is unplugged. It will come back by itself.</p>
        <Button onClick={() => present({ display: "auto" })}>Use a window meanwhile</Button>
      </>
    ) : (
      <p class="muted">{adviceForOneDisplay(system)}</p>
    );
  }
  return (
    <select
      aria-label="Display"
      value={displays.find(({ inUse }) => inUse)?.id ?? "window"}
      onChange={({ currentTarget: { value } }) =>
        present({ display: value === "window" ? value : Number(value) })
      }
    >
      {displays.map(({ id, name }) => (
        <option value={id}>{name}</option>
      ))}
      <option value="window">In a window</option>
    </select>
  );
}

export function TvPanel({ onCalibrate }: { onCalibrate(): void }) {
  const { mode, encounter, framing, quarterTurns, flat, marks, needs, chances, calibration, place, outline } =
    tv.value;
  const shown = state.value.encounters.get(encounter ?? "");

  function calibrate(): void {
    if (document.activeElement) closePopover(document.activeElement);
    onCalibrate();
  }

  function chooseFraming(chosen: Presentation["framing"]): void {
    // The middle of the whole map may be far from the fight, so the TV is left to find that.
    const closesIn = framing === "fit" && chosen === "true-scale";
    if (outline && !closesIn) presentRect(outline, chosen);
    else present({ framing: chosen });
    if (chosen === "true-scale" && !calibration && place !== "unplugged") calibrate();
  }

  return (
    <div class="tv-panel stack">
      <p class="eyebrow clip">Showing {shown?.name ?? "nothing"}</p>
      <Segmented
        label="Picture"
        value={mode}
        options={MODES}
        onChange={(chosen) => present({ mode: chosen })}
      />
      <p class="eyebrow">View</p>
      <Segmented label="View" value={framing} options={FRAMINGS} onChange={chooseFraming} />
      <p class="muted">{FRAMINGS.find(({ value }) => value === framing)?.note}.</p>
      <div class="row">
        <Button
          class="grow"
          icon={Scan}
          disabled={!showsThis.value}
          title="Show what your map shows"
          onClick={matchMap}
        >
          My view
        </Button>
        <Button
          class="grow"
          icon={RotateCw}
          onClick={() => present({ quarterTurns: (quarterTurns + 1) % 4 })}
        >
          Rotate
        </Button>
        <Button class="grow" icon={Ruler} disabled={place === "unplugged"} onClick={calibrate}>
          Calibrate
        </Button>
      </div>
      <Switch on={flat} onChange={(on) => present({ flat: on })}>
        Repeat the text for the far side
      </Switch>
      <Switch on={marks} onChange={(on) => present({ marks: on })}>
        Show the party their best moves
      </Switch>
      <Switch on={needs} onChange={(on) => present({ needs: on })}>
        Tell a player the number needed
      </Switch>
      <Switch on={chances} onChange={(on) => present({ chances: on })}>
        Tell a player the chance of success
      </Switch>
      <p class="eyebrow">Display</p>
      <DisplayChoice />
      <OpenTableButton />
      <Button icon={PowerOff} onClick={() => present({ open: false })}>
        Close the TV
      </Button>
    </div>
  );
}
