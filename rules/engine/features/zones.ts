import { type Cell, cellNumber, cellsOf } from "../../geometry";
import type { Step, StepOf } from "../../records/features/feature";
import { everyStepIn } from "../../records/features/nesting";
import { rowOf, rowsIn } from "../../records/lookup";
import { ZONE_TRAITS, type Zone, type ZoneTerms } from "../../records/zone";
import type { Combatant } from "../core/combatant";
import type { State } from "../core/state";
import { boardOf } from "../fight/board";
import { difficultyOf } from "./rolls";
import { describeSteps } from "./sentences";
import type { Run } from "./use";
import { tagsOfUse } from "./use";

/** Whoever flies higher than this passes over a zone. */
const ZONE_HEIGHT = 5;

const numbered = new WeakMap<readonly Cell[], Set<number>>();

export function isInZone(state: State, zone: Zone, { token, character }: Combatant, at = token.at): boolean {
  if (token.height > ZONE_HEIGHT) return false;
  const numbers = numbered.get(zone.cells) ?? new Set(zone.cells.map(cellNumber));
  numbered.set(zone.cells, numbers);
  const { grid } = rowOf(state, "encounters", zone.encounter).map;
  return cellsOf(grid, { at, size: character.size }).some((cell) => numbers.has(cellNumber(cell)));
}

/** The zones that could still do something to this combatant in this turn. */
export function zonesAwaiting(state: State, { id, token, status }: Combatant): Zone[] {
  if (token.presence === "staged" || status.posture === "dead") return [];
  return rowsIn(state.zones, token.encounter).filter(
    ({ feature, secret, touched }) => (feature !== undefined || secret) && !touched.includes(id),
  );
}

export function layZone(
  run: Run,
  { look, rounds, steps }: StepOf<"zone">,
  caught: readonly Combatant[],
): void {
  const {
    play,
    feature,
    user,
    cells = cellsOf(boardOf(play.state, user.token.encounter).terrain.grid, user.figure),
  } = run;
  const { encounter } = user.token;
  const fight = play.state.fights.get(encounter);
  if (cells.length === 0) return;
  const magical = tagsOfUse(run).includes("magical");
  const zone: Zone = {
    id: play.newId("zone"),
    encounter,
    name: feature.name,
    look,
    cells,
    secret: false,
    prepared: false,
    maker: user.id,
    origin: { ...run.origin, difficulty: difficultyOf(play.state, run) },
    touched: fight ? caught.map(({ id }) => id) : [],
    ...(steps?.length && {
      feature: { name: feature.name, kind: "hazard", magical, activity: { aim: "self", steps } },
    }),
    ...(rounds && { endsInRound: (fight?.round ?? 1) + rounds }),
  };
  play.put("zones", [zone]);
}

function isFiery(step: Step): boolean {
  return step.kind === "damage" ? step.type === "fire" : step.kind === "condition" && step.name === "Burning";
}

/** What the GM can lay on a map as it is: the game's hazards, as traps unless they burn, and plain ground. */
export function stockZones(state: State): ZoneTerms[] {
  const hazards = state.game.combat.stock().filter(({ kind }) => kind === "hazard");
  return [
    ...hazards.map((feature): ZoneTerms => {
      const burns = everyStepIn(feature).some(isFiery);
      return { name: feature.name, look: burns ? "fire" : "haze", secret: !burns, feature };
    }),
    ...(["smoke", "darkness", "rough"] as const).map((look) => ({
      name: ZONE_TRAITS[look].label,
      look,
      secret: false,
    })),
  ];
}

export function describeZone(state: State, { look, feature }: ZoneTerms): string {
  const deeds = describeSteps(state, feature?.activity?.steps ?? []).map((deed) => `${deed}.`);
  return [ZONE_TRAITS[look].note, ...deeds, feature?.note].filter(Boolean).join(" ");
}
