import { effect, useSignalEffect } from "@preact/signals";
import { Maximize, Ruler } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { rowsIn } from "../../../rules/records/lookup";
import { createBattlefield, type Mark, type Scene } from "../../battlefield";
import { encounter, onEvents, state } from "../store";
import { IconButton, useShortcut, warn } from "../ui";
import { fitMap, frameEncounters, zoomBy } from "./camera/framing";
import { steerCamera } from "./camera/steer-camera";
import { effectsOf } from "./effects";
import { noteFirstPatterns } from "./first-patterns";
import { hoveredDoor, middleOfDoor } from "./gestures/doors";
import { listenToPointer } from "./gestures/pointer-input";
import { rulerTool } from "./gestures/ruler-tool";
import { facingHandleOf } from "./gestures/token-gestures";
import { TokenKeys } from "./gestures/token-keys";
import { PinNote } from "./menus/pin-note";
import { TokenMenu } from "./menus/token-menu";
import { ZoneMenu } from "./menus/zone-menu";
import { field, spokenLabels, useMarks } from "./state/field";
import { carried, liveAim } from "./state/live";
import { markerHint } from "./state/places";
import { sceneOf } from "./state/scene";
import { hovered, selection } from "./state/selection";
import { shownState } from "./state/shown-state";
import { tools, useTool } from "./state/tools";
import "./map.css";

async function startBattlefield(host: HTMLElement): Promise<void> {
  const battlefield = await createBattlefield(host, { audience: "gm" });
  noteFirstPatterns(battlefield);
  steerCamera(battlefield.camera, host);
  listenToPointer(battlefield, host);
  onEvents((events) => {
    for (const effect of effectsOf(state.peek(), events)) battlefield.play(effect);
  });
  field.value = battlefield;
  frameEncounters();
}

/** Changes the scene before it is drawn. It is drawn again when a signal that this reads changes. */
export type SceneOverlay = (scene: Scene) => Scene;

function drawScene(overlays: readonly SceneOverlay[]): void {
  const { id } = encounter.value;
  const selected = new Set(selection.value.map((each) => each.id));
  const shown = shownState.value;
  const scene = sceneOf(shown, id, (token) => ({
    active: shown.fights.get(id)?.acting[0] === token,
    selected: selected.has(token),
    targeted: liveAim.value?.target === token,
    lifted: carried.value === token,
  }));
  const marked: Scene = {
    ...scene,
    lights: rowsIn(shown.lights, id),
    pins: rowsIn(shown.pins, id),
  };
  field.value?.show(overlays.reduce((under, overlay) => overlay(under), marked));
}

/** The dot by which a selected token is turned, and what a click on a door, a pin or a light would do. */
function Handles() {
  const only = selection.value.length === 1 && !carried.value ? selection.value[0] : undefined;
  const isToolInHand = tools.value.some(({ cursor }) => cursor);
  const door = isToolInHand ? undefined : hoveredDoor.value;
  const hint = isToolInHand ? undefined : markerHint.value;
  const marks = useMemo(() => {
    const handles: Mark[] = only ? [{ kind: "handle", tone: "accent", at: facingHandleOf(only) }] : [];
    if (hint) handles.push({ kind: "label", tone: "neutral", ...hint, offset: 0.3 });
    if (!door) return handles;
    const text = { open: "Close", closed: "Open", locked: "Locked", secret: "Secret door" }[
      door.door ?? "closed"
    ];
    return [
      ...handles,
      { kind: "label", tone: "neutral", at: middleOfDoor(door), text, offset: 0.3 } as const,
    ];
  }, [only, door, hint]);
  useMarks("handles", marks);
  return null;
}

function MapTools({ children }: { children: ComponentChildren }) {
  const [measuring, setMeasuring] = useState(false);
  const toggleRuler = () => setMeasuring(!measuring);
  useTool(measuring ? rulerTool : undefined);
  useShortcut({ key: "m", does: "Ruler" }, toggleRuler);
  useShortcut(measuring ? { key: "Escape" } : undefined, toggleRuler);
  useShortcut({ key: "Home", does: "Fit the map" }, fitMap);
  useShortcut({ key: "+", does: "Zoom in" }, () => zoomBy(1));
  useShortcut({ key: "=" }, () => zoomBy(1));
  useShortcut({ key: "-", does: "Zoom out" }, () => zoomBy(-1));
  return (
    <div class="map-tools floating row">
      {children}
      <IconButton label="Ruler (M)" icon={Ruler} aria-pressed={measuring} onClick={toggleRuler} />
      <IconButton label="Fit the map (Home)" icon={Maximize} onClick={fitMap} />
    </div>
  );
}

interface Props {
  covered: boolean;
  overlays: readonly SceneOverlay[];
  /** Buttons to stand beside the map's own. */
  children: ComponentChildren;
}

/** Stays mounted under the screens that cover it, so that the battlefield starts only once. */
export function MapView({ covered, overlays, children }: Props) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) startBattlefield(host.current).catch(warn);
  }, []);
  // A plain effect, since useSignalEffect waits for the next frame and the map would then be a frame late.
  useLayoutEffect(() => effect(() => drawScene(overlays)), [overlays]);
  useSignalEffect(() => {
    const toolCursor = tools.value.find(({ cursor }) => cursor)?.cursor;
    const overSomething = hovered.value || hoveredDoor.value || markerHint.value ? "pointer" : "";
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
          <MapTools>{children}</MapTools>
          <Handles />
          <TokenKeys />
          <TokenMenu />
          <ZoneMenu />
          <PinNote />
        </>
      )}
    </section>
  );
}
