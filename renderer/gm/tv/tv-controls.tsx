import { Cast, EyeOff, Tv } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { TvStatus } from "../../../rules/engine/protocol/tv";
import { useMenu } from "../native-menu";
import { encounter, state } from "../store";
import { Button, IconButton, Menu, useShortcut } from "../ui";
import { CalibrationDialog } from "./calibration-dialog";
import { followOpenEncounter, relayGestures } from "./relay";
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

export function TvControls() {
  const [calibrating, setCalibrating] = useState(false);
  useEffect(watchTv, []);
  useEffect(relayGestures, []);
  useEffect(followOpenEncounter, []);
  useMenu("toggle-tv", () => present({ open: !tv.value.open }));

  if (!tv.value.open) {
    return (
      <Button icon={Tv} onClick={() => present({ open: true })}>
        Send to TV
      </Button>
    );
  }
  const condition = conditionOf(tv.value);
  return (
    <>
      {!showsThis.value && <ShowThisOne />}
      <BlackOut />
      <Menu label={`TV: ${condition}`} class="tv-button" data-condition={condition} padded>
        <TvPanel onCalibrate={() => setCalibrating(true)} />
      </Menu>
      {calibrating && <CalibrationDialog onClose={() => setCalibrating(false)} />}
    </>
  );
}
