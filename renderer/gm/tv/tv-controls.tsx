import type { ReadonlySignal } from "@preact/signals";
import { Cast, EyeOff, ScrollText, Tv } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Intent } from "../../../rules/engine/core/action";
import type { TvStatus } from "../../../rules/protocol/tv";
import { call } from "../bridge";
import { useMenu } from "../native-menu";
import { encounter, state } from "../store";
import { system } from "../system";
import { announce, Button, IconButton, Menu, useShortcut, warn } from "../ui";
import { CalibrationDialog } from "./calibration-dialog";
import { adviceForOneDisplay } from "./extending";
import { putHandoutAway, shownHandout } from "./handout-actions";
import { relayGestures } from "./relay";
import { present, showsThis, tv, watchTv } from "./status";
import { TvPanel } from "./tv-panel";
import "./tv.css";

function conditionOf({ place, mode }: TvStatus): string {
  return place === "unplugged" ? "unplugged" : mode;
}

function ShowThisOne() {
  const shown = state.value.encounters.get(tv.value.encounter ?? "");
  return (
    <Button
      look="primary"
      icon={Cast}
      title={shown ? `The TV is showing “${shown.name}”.` : "The TV is showing nothing."}
      onClick={() => present({ encounter: encounter.value.id })}
    >
      Show this one
    </Button>
  );
}

function BlackOut() {
  const { mode } = tv.value;
  const [before, setBefore] = useState<TvStatus["mode"]>("live");
  function toggle(): void {
    setBefore(mode === "frozen" ? mode : "live");
    present({ mode: mode === "black" ? before : "black" });
  }
  useShortcut({ key: "b", does: "Black out the TV" }, toggle);
  return (
    <IconButton label="Black out the TV (B)" icon={EyeOff} aria-pressed={mode === "black"} onClick={toggle} />
  );
}

function openTv(): void {
  call("tv.present", { open: true }).then(() => {
    if (tv.peek().displays.length === 0 && tv.peek().place !== "browser")
      announce(adviceForOneDisplay(system));
  }, warn);
}

export function TvControls({ aboutToRoll }: { aboutToRoll: ReadonlySignal<Intent | undefined> }) {
  const [calibrating, setCalibrating] = useState(false);
  useEffect(watchTv, []);
  useEffect(() => relayGestures(aboutToRoll), [aboutToRoll]);
  useMenu("toggle-tv", () => (tv.value.open ? present({ open: false }) : openTv()));

  if (!tv.value.open) {
    return (
      <Button icon={Tv} onClick={openTv}>
        Send to TV
      </Button>
    );
  }
  const condition = conditionOf(tv.value);
  return (
    <>
      {shownHandout.value && (
        <Button
          look="primary"
          icon={ScrollText}
          title={`The TV is showing “${shownHandout.value.name}”.`}
          onClick={putHandoutAway}
        >
          Put away
        </Button>
      )}
      {!showsThis.value && !shownHandout.value && <ShowThisOne />}
      <BlackOut />
      <Menu label={`TV: ${condition}`} class="tv-button" data-condition={condition} padded>
        <TvPanel onCalibrate={() => setCalibrating(true)} />
      </Menu>
      {calibrating && <CalibrationDialog onClose={() => setCalibrating(false)} />}
    </>
  );
}
