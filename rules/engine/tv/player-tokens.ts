import type { Cell, Side, Size } from "../../geometry";
import { badgesOf, type Combatant } from "../fight/combatant";
import type { Status } from "../game/game";
import type { Portrait } from "../records/character";
import type { Picture } from "../records/shapes";
import { remembered } from "../remembered";
import { pointOf } from "./player-barriers";

export interface PlayerToken {
  /** Made from its name. A record's id would count the secret things made before it. */
  id: string;
  name: string;
  number?: number;
  side: Side;
  size: Size;
  at: Cell;
  facing: Cell;
  height: number;
  portrait: Portrait;
  posture: Status["posture"];
  /** Exact for the party. For anyone else `text` is a word, and the shares say no more than the word does. */
  health: { text: string; share: number; floor: number };
  badges: { icon: string; label: string; value?: number }[];
  miniature: boolean;
  reach: number;
  range: number;
}

/** The tokens that the players see, in an order of their own, by the ids of their records. */
export type Cast = ReadonlyMap<string, PlayerToken>;

const cachedToken = remembered<PlayerToken>();

export const pictureOf = ({ id, width, height }: Picture): Picture => ({ id, width, height });

function roughHealth({ hp, maxHp, posture }: Status): Omit<PlayerToken["health"], "floor"> {
  if (posture === "dead") return { text: "Dead", share: 0 };
  if (posture === "down") return { text: "Down", share: 0 };
  if (hp >= maxHp) return { text: "Unhurt", share: 1 };
  if (hp > maxHp / 2) return { text: "Hurt", share: 0.75 };
  return hp > maxHp / 4 ? { text: "Bloodied", share: 0.45 } : { text: "Failing", share: 0.2 };
}

function healthOf({ side, status }: Combatant): PlayerToken["health"] {
  const { hp, maxHp } = status;
  const floor = Math.min(1, status.floor / maxHp);
  if (side === "party") return { text: `${hp} / ${maxHp}`, share: hp / maxHp, floor };
  return { ...roughHealth(status), floor: Math.floor(floor * 4) / 4 };
}

function playerToken(combatant: Combatant, id: string): PlayerToken {
  const { name, side, token, character, status } = combatant;
  const { portrait } = character;
  return {
    id,
    name,
    number: token.number,
    side,
    size: character.size,
    at: pointOf(token.at),
    facing: pointOf(token.facing),
    height: token.height,
    portrait: "icon" in portrait ? { icon: portrait.icon } : { picture: pictureOf(portrait.picture) },
    posture: status.posture,
    health: healthOf(combatant),
    badges: badgesOf(combatant)
      .filter(({ secret }) => !secret)
      .map(({ icon, label, value }) => ({ icon, label, value })),
    miniature: token.miniature,
    reach: status.reach,
    range: status.range,
  };
}

function inPlainOrder(a: Combatant, b: Combatant): number {
  if (a.name !== b.name) return a.name < b.name ? -1 : 1;
  return a.token.at.y - b.token.at.y || a.token.at.x - b.token.at.x;
}

export function castOf(seen: readonly Combatant[]): Cast {
  const cast = new Map<string, PlayerToken>();
  for (const namesakes of Map.groupBy(seen.toSorted(inPlainOrder), ({ name }) => name).values()) {
    for (const [index, combatant] of namesakes.entries()) {
      const id = `${combatant.name}#${index}`;
      cast.set(
        combatant.id,
        cachedToken(combatant, [id], () => playerToken(combatant, id)),
      );
    }
  }
  return cast;
}
