import { effect, useSignalEffect } from "@preact/signals";
import { Maximize, Ruler } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { createBattlefield, type Mark, steerCamera } from "../../battlefield";
import { withGridOnOffer } from "../prepare/grid/alignment";
import { encounter, fight, onEvents, state } from "../store";
import { TvMapTools } from "../tv";
import { gmFog } from "../tv/gm-fog";
import { IconButton, useShortcut, warn } from "../ui";
import { hoveredDoor, middleOfDoor } from "./doors";
import { effectsOf } from "./effects";
import { field, spokenLabels, useMarks } from "./field";
import { fitMap, frameEncounters } from "./framing";
import { carried, liveAim } from "./live";
import { listenToPointer } from "./pointer-input";
import { rulerTool } from "./ruler-tool";
import { sceneOf } from "./scene";
import { hovered, selection } from "./selection";
import { facingHandleOf } from "./token-gestures";
import { TokenKeys } from "./token-keys";
import { TokenMenu } from "./token-menu";
import { tools, useTool } from "./tools";
import "./map.css";

async function startBattlefield(host: HTMLElement): Promise<void> {
  const battlefield = await createBattlefield(host, { audience: "gm" });
  steerCamera(battlefield, host);
  listenToPointer(battlefield, host);
  onEvents((events) => {
    for (const effect of effectsOf(state.peek(), events)) battlefield.play(effect);
  });
  field.value = battlefield;
  frameEncounters();
}

function drawScene(): void {
  const { id } = encounter.value;
  const selected = new Set(selection.value.map((each) => each.id));
  const scene = sceneOf(state.value, id, (token) => ({
    active: fight.value?.acting[0] === token,
    selected: selected.has(token),
    targeted: liveAim.value?.target === token,
    lifted: carried.value === token,
  }));
  field.value?.show(withGridOnOffer({ ...scene, fog: gmFog(state.value, id) }));
}

/** The dot by which a selected token is turned, and what a click on a door would do. */
function Handles() {
  const only = selection.value.length === 1 && !carried.value ? selection.value[0] : undefined;
  const door = tools.value.some(({ cursor }) => cursor) ? undefined : hoveredDoor.value;
  const marks = useMemo(() => {
    const handles: Mark[] = only ? [{ kind: "handle", tone: "accent", at: facingHandleOf(only) }] : [];
    if (!door) return handles;
    const text = { open: "Close", closed: "Open", locked: "Locked", secret: "Secret door" }[
      door.door ?? "closed"
    ];
    return [
      ...handles,
      { kind: "label", tone: "neutral", at: middleOfDoor(door), text, offset: 0.3 } as const,
    ];
  }, [only, door]);
  useMarks("handles", marks);
  return null;
}

function MapTools() {
  const [measuring, setMeasuring] = useState(false);
  const toggleRuler = () => setMeasuring(!measuring);
  useTool(measuring ? rulerTool : undefined);
  useShortcut({ key: "m", does: "Ruler" }, toggleRuler);
  useShortcut(measuring ? { key: "Escape" } : undefined, toggleRuler);
  useShortcut({ key: "Home", does: "Fit the map" }, fitMap);
  return (
    <div class="map-tools floating row">
      <TvMapTools />
      <IconButton label="Ruler (M)" icon={Ruler} aria-pressed={measuring} onClick={toggleRuler} />
      <IconButton label="Fit the map (Home)" icon={Maximize} onClick={fitMap} />
    </div>
  );
}

/** Stays mounted under the screens that cover it, so that the battlefield starts only once. */
export function MapView({ covered }: { covered: boolean }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) startBattlefield(host.current).catch(warn);
  }, []);
  // A plain effect, since useSignalEffect waits for the next frame and the map would then be a frame late.
  useLayoutEffect(() => effect(drawScene), []);
  useSignalEffect(() => {
    const toolCursor = tools.value.find(({ cursor }) => cursor)?.cursor;
    const overSomething = hovered.value || hoveredDoor.value ? "pointer" : "";
    if (host.current) host.current.style.cursor = toolCursor ?? (carried.value ? "grabbing" : overSomething);
  });
  return (
    <section class="map-view" aria-label="Map" inert={covered}>
      <div ref={host} class="map-host" />
      <p class="visually-hidden" role="status" aria-label="Rulings">
        {spokenLabels}
      </p>
      {!covered && (
        <>
          <MapTools />
          <Handles />
          <TokenKeys />
          <TokenMenu />
        </>
      )}
    </section>
  );
}
