import { type Board, createBoard, middleOf, trajectory } from "../../geometry";
import type { Situation } from "./action";
import type { Combatant } from "./combatant";
import type { LogEvent } from "./log";
import type { Play } from "./play";
import { rulesOn } from "./rules-on";

export interface Missile {
  /** The far end of each range band, in feet. The last is the weapon's range. */
  bands: number[];
  /** The band that the target is in, from 0. */
  band: number;
  arc: boolean;
  /** The weapon itself flies. */
  thrown?: boolean;
}

/** What every game's attack has, and so what a rule shared between games may know. */
export interface Attack extends Situation {
  /** Absent in melee. */
  missile?: Missile;
  /** Absent for a fist, a claw or a spell, which cannot leave the hand. */
  weaponName?: string;
}

/** A projectile that missed, with the game's own ways to try it against someone else. */
export interface Miss<GameAttack extends Attack = Attack> {
  attack: GameAttack;
  missile: Missile;
  /** The attack's dice came up as low as they can. */
  fumbled: boolean;
  /** Rolls, and logs, whether it strikes this bystander. */
  strikes(victim: Combatant): boolean;
  /** Rolls and deals its normal damage. */
  wound(victim: Combatant): void;
}

export function rangeOf(missile: Missile): number {
  return missile.bands.at(-1) ?? 0;
}

/** What can be in an attack's way. An arc passes over creatures, so they give no cover from it. */
export function boardFor(board: Board, missile?: Missile): Board {
  return missile?.arc ? createBoard(board.terrain, []) : board;
}

/** For a game to call once a shot has missed. */
export function followMiss(play: Play, miss: Miss): void {
  play.aside(() => rulesOn(play.state).some((rule) => rule.afterMiss?.(play, miss)));
}

/** The blow or flight to animate. A straight shot that misses flies on. */
export function motionOf({ board, actor, target, missile }: Attack, hit: boolean): LogEvent["motion"] {
  const from = middleOf(board.terrain.grid, actor.figure);
  const to = middleOf(board.terrain.grid, target.figure);
  if (!missile) return { kind: "strike", from, to };
  if (missile.arc) return { kind: "arc", from, to };
  return {
    kind: "shot",
    from,
    to: hit ? to : trajectory(board, actor.figure, target.figure, rangeOf(missile)).end,
  };
}
