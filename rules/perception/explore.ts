import { memoByIdentity } from "../basics/memo-by-identity";
import type { Combatant } from "../engine/core/combatant";
import type { Play } from "../engine/core/play";
import type { State } from "../engine/core/state";
import { type Cell, carriedLight, poolOf } from "../geometry";
import { boxesTouch } from "../geometry/grid/vector";
import type { Fog, Mask } from "../records/fog";
import { campaignOf } from "../records/lookup";
import { type Gloom, gloomOf } from "./gloom";
import { paintKnown } from "./known-ground";
import { glowOf } from "./light";
import { intersection, unionOf } from "./mask";
import { lampsOf, shownLamps } from "./night";
import type { Shine } from "./shine";
import { type Sightline, seesForParty, sightlineOf, sightlinesIn, terrainInSight } from "./sightlines";

const cachedGround = memoByIdentity<Mask>();

/** What lies along a sightline and is lit, or needs no light. */
function litAlong(sightline: Sightline, gloom: Gloom, lamps: readonly Shine[]): Mask {
  const near = lamps.filter(({ box }) => boxesTouch(box, sightline.box));
  return cachedGround(sightline, [gloom, near.length, ...near], () => {
    const lit = [gloom.lit, sightline.unlit.mask(), ...near.map(({ mask }) => mask())];
    return intersection(sightline.mask, unionOf(lit));
  });
}

function rememberViews(play: Play, fog: Fog, sightlines: readonly Sightline[], carried: Shine[] = []): void {
  const gloom = gloomOf(play.state, fog.id);
  const lamps = gloom ? [...shownLamps(play.state, fog.id, gloom), ...carried] : [];
  for (const sightline of sightlines)
    paintKnown(play, fog, gloom ? litAlong(sightline, gloom, lamps) : sightline.mask, true);
}

/** Runs after every command, so that what the party sees is remembered in the same undoable step. */
export function rememberSeenGround(play: Play): void {
  const { state } = play;
  const fog = state.fog.get(campaignOf(state).encounter);
  if (fog?.mode !== "sight") return;
  rememberViews(play, fog, sightlinesIn(state, fog.id));
}

/** The light that a walker carries, as it shines from each step. */
function lightAlong(state: State, walker: Combatant, steps: readonly Cell[]): Shine[] {
  const { encounter } = walker.token;
  const [glow, gloom] = [glowOf(walker), gloomOf(state, encounter)];
  if (!glow || !gloom) return [];
  const terrain = terrainInSight(state, encounter);
  const pools = steps.map((at) => poolOf(terrain, carriedLight(terrain, { ...walker.figure, at }, glow)));
  return lampsOf(state, encounter, { terrain, pools }, gloom);
}

/** What a hero passes on the way is uncovered too. */
export function rememberWalk(play: Play, walker: Combatant, cells: readonly Cell[]): void {
  const { state } = play;
  const fog = state.fog.get(walker.token.encounter);
  if (fog?.mode !== "sight" || !seesForParty(walker) || cells.length <= 2) return;
  const steps = cells.slice(1, -1);
  const sightlines = steps.map((cell) => sightlineOf(state, walker, cell));
  rememberViews(play, fog, sightlines, lightAlong(state, walker, steps));
}
