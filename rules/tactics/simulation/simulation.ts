import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { Refusal } from "../../basics/refusal";
import type { Command } from "../../commands";
import { perform } from "../../commands/execute";
import type { LogEvent } from "../../engine/core/log";
import { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { rollOfFaces } from "../../engine/dice/dice";
import type { Answerer } from "../../engine/dice/questions";

/** The dice of one fight of a forecast. They owe nothing to the campaign's. */
export function generatorFor(seed: number, fight: number): number[] {
  // Neighbouring seeds give like draws, so each word is scrambled on its own.
  const scrambled = (word: number) => {
    const mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) ^ (mixed >>> 16);
  };
  const base = xoroshiro128plus(seed).getState();
  return base.map((word, index) => scrambled(scrambled(scrambled(word) + fight) + index + 1));
}

/**
 * Runs commands through the same handlers as `execute`, for nobody to see: it rolls every die, takes the likely
 * answer to every ruling, and keeps no undo, no fog and no animation.
 */
export class Simulation {
  /** Every command that was carried out. */
  readonly commands: Command[] = [];
  readonly #answerer: Answerer;

  constructor(
    public state: State,
    generator: readonly number[],
    private readonly onDone?: (command: Command, events: LogEvent[]) => void,
  ) {
    const dice = xoroshiro128plusFromState(generator);
    this.#answerer = {
      unwatched: true,
      choose: ({ likely }) => likely,
      roll(asked) {
        const faces: number[] = [];
        for (let die = 0; die < asked.count; die++) faces.push(uniformInt(dice, 1, asked.sides));
        return rollOfFaces(asked, faces);
      },
    };
  }

  /** False if the rules refuse it, and then nothing has changed. */
  run(command: Command): boolean {
    const play = new Play(this.state, this.#answerer);
    try {
      perform(play, command);
    } catch (stop) {
      if (stop instanceof Refusal) return false;
      throw stop;
    }
    this.state = play.state;
    this.commands.push(command);
    this.onDone?.(command, play.events);
    return true;
  }
}
