import type { Command } from "../commands";
import { executeAll } from "../commands/execute";
import type { Game } from "../engine/core/game";
import { newCampaign } from "../engine/core/new-campaign";
import type { State } from "../engine/core/state";
import { type Cell, FEET_PER_CELL } from "../geometry";
import type { Profile } from "../records/character";
import { partyOf } from "../records/lookup";

/** In cells: how wide a rank may grow before another forms behind it, and the room left round the two sides. */
const RANK_WIDTH = 12;
const MARGIN = 12;

/** Where each stands: `x` cells behind the front of its side, and `y` from the middle. */
function inRanks(side: readonly Profile[]): Cell[] {
  const ranks: Profile[][] = [];
  const widthOf = (rank: Profile[]) => rank.reduce((sum, { size }) => sum + size, 0);
  for (const each of side) {
    const last = ranks.at(-1);
    if (last && widthOf(last) + each.size <= RANK_WIDTH) last.push(each);
    else ranks.push([each]);
  }
  const cells: Cell[] = [];
  let x = 0;
  for (const rank of ranks) {
    let y = -Math.floor(widthOf(rank) / 2);
    for (const { size } of rank) {
      cells.push({ x, y });
      y += size;
    }
    x += Math.max(...rank.map(({ size }) => size));
  }
  return cells;
}

/** Heroes are told apart by name. */
function numbered(heroes: readonly Profile[]): Profile[] {
  return heroes.map((hero, index) => {
    const isTwin = ({ name }: Profile) => name === hero.name;
    if (heroes.filter(isTwin).length === 1) return hero;
    return { ...hero, name: `${hero.name} ${heroes.slice(0, index + 1).filter(isTwin).length}` };
  });
}

/** A campaign of one encounter, in which two sides face each other so many feet apart on a bare field. */
export function onOpenGround(game: Game, heroes: Profile[], foes: Profile[], feet: number): State {
  const [ours, theirs] = [inRanks(heroes), inRanks(foes)];
  const depth = MARGIN + Math.max(...[...ours, ...theirs].map(({ x }) => x));
  const gap = Math.ceil(feet / FEET_PER_CELL);
  const middle = MARGIN + RANK_WIDTH / 2;
  const grid = { kind: "square", size: 1, origin: { x: 0, y: 0 } } as const;
  const map = { size: { width: 2 * depth + gap + 1, height: 2 * middle }, grid };
  const field = executeAll(
    newCampaign(game, "Open ground", 1),
    { type: "addEncounter", name: `On open ground, ${gap * FEET_PER_CELL} ft apart`, map },
    { type: "addCharacters", role: "party", profiles: numbered(heroes) },
  );
  const placeHeroes = partyOf(field).map(({ id, size }, index): Command => {
    const { x = 0, y = 0 } = ours[index] ?? {};
    return { type: "placeParty", characters: [id], at: { x: depth - x - (size - 1), y: middle + y } };
  });
  const placeFoes = foes.map((profile, index): Command => {
    const { x = 0, y = 0 } = theirs[index] ?? {};
    return { type: "placeFoes", profile, at: { x: depth + gap + x, y: middle + y } };
  });
  return executeAll(field, ...placeHeroes, ...placeFoes);
}
