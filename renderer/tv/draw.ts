import { computed, effect } from "@preact/signals";
import { memoByIdentity } from "../../rules/basics/memo-by-identity";
import type { TvUpdate } from "../../rules/views/tv/feed";
import type { PlayerToken } from "../../rules/views/tv/player-tokens";
import type { Battlefield, SceneToken } from "../battlefield";
import { effectsInOrder } from "../shared/event-effects";
import { sceneFog, sceneNight } from "../shared/scene-fog";
import { barriers } from "./board";
import { carried, gestureLayers, target } from "./gesture-marks";
import { tokensById, turn, view } from "./store";

const cachedToken = memoByIdentity<SceneToken>();

function sceneToken(token: PlayerToken): SceneToken {
  const active = turn.value?.acting[0] === token.id;
  const [lifted, targeted] = [carried.value === token, target.value === token];
  return cachedToken(token, [active, lifted, targeted], () => ({ ...token, active, lifted, targeted }));
}

const sceneTokens = computed(() => [...tokensById.value.values()].map(sceneToken));

/** Keeps the battlefield showing the view. Returns what plays an update's passing effects. */
export function drawOn(battlefield: Battlefield): (update: TvUpdate) => void {
  // The map and its fog arrive in one scene, so no frame can have one without the other.
  effect(() => {
    if (!view.value) return;
    const { map, patches, props, strokes, zones, items } = view.value;
    const scenery = { map, patches, props, strokes, zones, items, barriers: barriers.value };
    battlefield.show({
      ...scenery,
      tokens: sceneTokens.value,
      night: sceneNight(view.value),
      fog: sceneFog(view.value),
    });
  });
  for (const [layer, marks] of Object.entries(gestureLayers)) effect(() => battlefield.mark(layer, marks()));

  return (update) => {
    if (update.shot) {
      const { glides, ...camera } = update.shot;
      battlefield.camera.set(camera, { glide: glides && !update.view?.map });
    }
    for (const each of effectsInOrder(update.news ?? [])) battlefield.play(each);
    if (update.ping) battlefield.play({ kind: "ping", at: update.ping });
  };
}
