// A hidden page that paints the ground for the players' phones, with its fog and night and without its tokens.
import "../shared/zod-without-eval";
import type { Bridge } from "../../rules/protocol";
import type { GroundOrder } from "../../rules/protocol/players";
import { touchesKnownGround } from "../../rules/views/player/ground-area";
import type { PlayerView } from "../../rules/views/tv/player-view";
import { applyPatch, patchBetween } from "../../rules/views/tv/view-patch";
import { createBattlefield } from "../battlefield";
import { sceneFog, sceneNight } from "../shared/scene-fog";

declare const painter: Bridge;

/** A map takes several frames, as its tiles arrive. It is sent once they stop for this long. */
const REST_MS = 150;
const QUALITY = 0.75;

const host = document.body.appendChild(document.createElement("main"));
const battlefield = await createBattlefield(host, { audience: "players" });
const copy = document.createElement("canvas");
let order: GroundOrder | undefined;
let shown: PlayerView | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

async function deliver(number: number): Promise<void> {
  const picture = await new Promise<Blob | null>((resolve) => copy.toBlob(resolve, "image/jpeg", QUALITY));
  if (picture)
    await painter.call("ground.painted", { number, jpeg: new Uint8Array(await picture.arrayBuffer()) });
}

// A WebGL canvas can be read only in the task that drew it.
battlefield.onFrame(() => {
  const canvas = host.querySelector("canvas");
  if (!canvas || !order) return;
  [copy.width, copy.height] = [host.clientWidth, host.clientHeight];
  copy.getContext("2d")?.drawImage(canvas, 0, 0, copy.width, copy.height);
  clearTimeout(resting);
  resting = setTimeout(deliver, REST_MS, order.number);
});

painter.on("ground.paint", (next) => {
  order = next;
  const { rect, scale } = next;
  const whole: PlayerView = { ...next.view, tokens: [], turn: null };
  // The battlefield repaints a part unless it is the same object as before.
  const view = applyPatch(shown, patchBetween(shown, whole) ?? {});
  shown = view;
  host.style.width = `${Math.round(rect.width * scale)}px`;
  host.style.height = `${Math.round(rect.height * scale)}px`;
  const { map, patches, props, strokes, zones, items, walls, doors } = view;
  const veils = { night: sceneNight(view), fog: sceneFog(view) };
  battlefield.show({
    map,
    patches,
    props,
    strokes,
    zones,
    items,
    barriers: [...walls, ...doors].filter((barrier) => touchesKnownGround(view, rect, barrier)),
    tokens: [],
    ...veils,
  });
  battlefield.camera.fit(rect);
});
await painter.call("ground.listening");
