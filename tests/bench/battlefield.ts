import { executeAll } from "../../rules/commands/execute";
import { type Combatant, combatantOf, combatantsIn } from "../../rules/engine/core/combatant";
import { Play } from "../../rules/engine/core/play";
import type { State } from "../../rules/engine/core/state";
import { boardOf } from "../../rules/engine/fight/board";
import { displace } from "../../rules/engine/fight/movement";
import { AREA_SHAPES, areaOf, directionsOf, reachableCells } from "../../rules/geometry";
import { plus } from "../../rules/geometry/grid/vector";
import { rememberSeenGround, rememberWalk } from "../../rules/perception/explore";
import { glowOf } from "../../rules/perception/light";
import { nightSeen } from "../../rules/perception/night";
import { visionOf } from "../../rules/perception/vision";
import { openEncounter } from "../../rules/records/lookup";
import { ScriptedAnswerer } from "../../rules/testing/scripted-answerer";
import { campaignOn } from "./campaigns";
import { between, LARGE, roomsAndCaves, seededRandom } from "./scenes";
import { type Reading, readingOf, timeOf } from "./timing";

const TEMPLATE_FEET = 30;
const STEPS_EACH = 8;

export function measureBattlefield() {
  const state = campaignOn(roomsAndCaves(LARGE));
  return { areaMs: areaMs(state), lightMs: lightMs(state) };
}

/** Every token holds out each shape of template once. */
function areaMs(state: State): Reading {
  const board = boardOf(state, openEncounter(state).id);
  const directions = directionsOf(board.terrain.grid);
  const random = seededRandom(1);
  const samples = board.figures.flatMap((user) =>
    AREA_SHAPES.map((shape) => {
      const aimedAt = plus(user.at, { x: between(random, -6, 6), y: between(random, -6, 6) });
      const at = shape === "burst" ? aimedAt : user.at;
      const direction = directions[between(random, 0, directions.length - 1)];
      return timeOf(() => areaOf(board, { shape, feet: TEMPLATE_FEET, at, corner: at, direction }, user));
    }),
  );
  return readingOf(samples, "templates");
}

/** What main does about light and sight after a move: it remembers the ground seen, and makes the TV's night. */
function look(play: Play, bearer: Combatant): void {
  const { encounter } = bearer.token;
  rememberWalk(play, bearer, [bearer.token.at, combatantOf(play.state, bearer.id).token.at]);
  rememberSeenGround(play);
  nightSeen(play.state, encounter, visionOf(play.state, encounter));
}

/** The torch-bearers take a step by turns, under fog by sight. */
function lightMs(scene: State): Reading {
  const { id } = openEncounter(scene);
  const random = seededRandom(1);
  const bearers = combatantsIn(scene, id).filter(glowOf);
  let state = executeAll(scene, { type: "setFog", mode: "sight" });
  nightSeen(state, id, visionOf(state, id));
  const samples = Array.from({ length: STEPS_EACH }, () => bearers)
    .flat()
    .flatMap(({ id: token }) => {
      const bearer = combatantOf(state, token);
      const steps = reachableCells(boardOf(state, id), bearer.figure, 5).slice(1);
      const step = steps[between(random, 0, steps.length - 1)];
      if (!step) return [];
      const play = new Play(state, new ScriptedAnswerer({}, []));
      displace(play, token, step.cell);
      const time = timeOf(() => look(play, bearer));
      state = play.state;
      return [time];
    });
  return readingOf(samples, `steps, with ${state.lights.size} lights and ${bearers.length} torches`);
}
