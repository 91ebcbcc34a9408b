import type { Command } from "../commands";
import type { Try } from "../commands/history";
import type { PastRoll } from "../engine/dice/same-dice";

/** Remembers the dice of the action that was last taken back, for a GM who only forgot a modifier. */
export class LastTry {
  offer: Try | undefined;
  private readonly bySequence = new Map<number, Try | undefined>();

  /** The offer outlasts a move or a mark, but not other dice or another turn. */
  made(command: Command, rolls: PastRoll[], sequence: number): void {
    this.bySequence.set(sequence, tryOf(command, rolls));
    if (rolls.length > 0 || command.type === "nextTurn") this.offer = undefined;
  }

  undone(sequence: number): void {
    this.offer = this.bySequence.get(sequence) ?? this.offer;
  }

  redone(): void {
    this.offer = undefined;
  }

  cancelled(command: Command, rolls: PastRoll[]): void {
    this.offer = tryOf(command, rolls) ?? this.offer;
  }
}

function tryOf(command: Command, rolls: PastRoll[]): Try | undefined {
  return command.type === "act" && rolls.length > 0 ? { command, rolls } : undefined;
}
