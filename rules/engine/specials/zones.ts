import { type Cell, cellNumber, cellsOf } from "../../geometry";
import { rowOf, rowsIn } from "../../records/lookup";
import { isArea, type Special, type SpecialOutcome } from "../../records/special";
import { ZONE_TRAITS, type Zone, type ZoneTerms } from "../../records/zone";
import { intentSchema } from "../core/action";
import { type Combatant, combatantOf } from "../core/combatant";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { OutcomeGiver, type Use } from "./outcomes";
import { rollTests, saveAgainst, trialFor } from "./rolls";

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
    ({ special, secret, touched }) => (special !== undefined || secret) && !touched.includes(id),
  );
}

/** An area's light stays on the ground, where a creature's goes with it. */
export function staysOnGround(special: Special, { kind }: SpecialOutcome): boolean {
  return kind === "zone" || (kind === "light" && isArea(special));
}

/** The special as its zone repeats it, with no user, and the difficulty that it had when it was made. */
function repeated({ special, save }: Use): Special {
  return {
    ...special,
    kind: "hazard",
    aim: "self",
    uses: "unlimited",
    difficulty: save?.difficulty,
    outcomes: special.outcomes.filter((each) => each.on === "target" && !staysOnGround(special, each)),
  };
}

export function layZone(
  play: Play,
  use: Use,
  outcome: SpecialOutcome,
  cells: Cell[],
  caught: Combatant[],
): void {
  const { special, user } = use;
  const { encounter } = user.token;
  const fight = play.state.fights.get(encounter);
  const { look, rounds, repeats } =
    outcome.kind === "zone" ? outcome : ({ look: "light", rounds: undefined, repeats: false } as const);
  if (cells.length === 0) return;
  const zone: Zone = {
    id: play.newId("zone"),
    encounter,
    name: special.name,
    look,
    cells,
    secret: false,
    prepared: false,
    maker: user.id,
    touched: fight ? caught.map(({ id }) => id) : [],
    ...(repeats && { special: repeated(use) }),
    ...(rounds && { endsInRound: (fight?.round ?? 1) + rounds }),
  };
  play.put("zones", [zone]);
}

/** A zone does its work on one creature. A trap comes to light, and one that works so many times in all counts down. */
export function triggerZone(play: Play, zoneId: string, tokenId: string): void {
  const zone = play.state.zones.get(zoneId);
  if (!zone) return;
  const victim = combatantOf(play.state, tokenId);
  const headline = zone.secret
    ? words`${victim} sets off ${zone.name}`
    : words`${victim} is caught in ${zone.name}`;
  play.log({ text: words`${headline}.`, headline });

  const touched = play.state.fights.has(zone.encounter) ? [...zone.touched, tokenId] : [];
  const isCounted = zone.special?.uses === "total";
  const left = zone.special && { ...zone.special, count: zone.special.count - Number(isCounted) };
  if (isCounted && (left?.count ?? 0) <= 0) play.remove("zones", [zoneId]);
  else play.put("zones", [{ ...zone, secret: false, touched, ...(left && { special: left }) }]);
  if (!zone.special) return;

  const special: Special = { ...zone.special, kind: "hazard" };
  const intent = intentSchema.parse({ actor: tokenId, action: zoneId });
  const trial = trialFor(play.state, intent, special, { user: victim, victim });
  const results = rollTests(play, special, [{ victim, trial }]);
  const use = { special, user: victim, save: saveAgainst(play.state, special, victim) };
  new OutcomeGiver(play, use).giveAll(special.outcomes, results);
}

function isFiery(outcome: SpecialOutcome): boolean {
  return outcome.kind === "damage"
    ? outcome.type === "fire"
    : "name" in outcome && outcome.name === "Burning";
}

/** What the GM can lay on a map as it is: the game's hazards, as traps unless they burn, and plain ground. */
export function stockZones(state: State): ZoneTerms[] {
  const hazards = state.game.outcomes.stock().filter(({ kind }) => kind === "hazard");
  return [
    ...hazards.map((special): ZoneTerms => {
      const burns = special.outcomes.some(isFiery);
      return { name: special.name, look: burns ? "fire" : "haze", secret: !burns, special };
    }),
    ...(["smoke", "darkness", "rough"] as const).map((look) => ({
      name: ZONE_TRAITS[look].label,
      look,
      secret: false,
    })),
  ];
}
