import { signal } from "@preact/signals";
import { type Combatant, combatantOf } from "../../../rules/engine/fight/combatant";
import { allowanceOf } from "../../../rules/engine/fight/movement";
import { rulingsAt } from "../../../rules/engine/insight/hover";
import { type Prospects, prospectsOf } from "../../../rules/engine/insight/prospects";
import { pricesOf } from "../../../rules/engine/rules/rules-on";
import { anchorAt, type Cell, type Figure, type Point, sameCell } from "../../../rules/geometry";
import type { SceneToken } from "../../battlefield";
import { hoverMarks, prospectMarks } from "../../shared/hover-marks";
import { board, fight, send, state } from "../store";
import { mark } from "./field";
import { liveDrag } from "./live";
import { sceneToken } from "./scene";
import { select } from "./selection";

/** What the token in hand could do, for the legend. */
export const liveProspects = signal<Prospects>();

/** One token in the GM's hand, by mouse or by keys. Nothing is sent until it is put down. */
export class Carry {
  readonly #mover: Combatant;
  #cell?: Cell;
  #landing?: Promise<unknown>;
  #ghost: SceneToken;

  constructor(mover: Combatant) {
    this.#mover = mover;
    this.#ghost = sceneToken(mover);
    const now = state.peek();
    const { speed } = mover.status;
    const prospects = prospectsOf(board.peek(), mover.figure, {
      feet: Math.min(speed, allowanceOf(now, mover)?.feet ?? speed),
      prices: pricesOf(now),
      rangeOf: ({ id }: Figure) => combatantOf(now, id).status.range,
    });
    mark("prospects", prospectMarks(prospects));
    liveProspects.value = prospects;
  }

  holdAt(middle: Point): void {
    const { grid } = board.peek().terrain;
    const { id, figure } = this.#mover;
    const cell = anchorAt(grid, middle, figure.size);
    if (!this.#cell || !sameCell(cell, this.#cell)) this.#rule(cell);
    mark("ghost", [{ kind: "ghost", token: this.#ghost, at: middle }]);
    liveDrag.value = { token: id, at: middle, cell };
  }

  putDown(force: boolean): void {
    const token = this.#mover.id;
    if (this.#cell) this.#landing = send({ type: "move", token, to: this.#cell }, { force });
    // Out of a fight, whoever was moved last is likeliest to act next.
    if (!fight.peek()) select([token]);
  }

  /** A token that was put down stays in hand until the move is committed, or it would flash back to its start. */
  release(): void {
    if (this.#landing) void this.#landing.then(() => this.#clear());
    else this.#clear();
  }

  #clear(): void {
    for (const layer of ["prospects", "rulings", "ghost"]) mark(layer, []);
    liveDrag.value = undefined;
    liveProspects.value = undefined;
  }

  #rule(cell: Cell): void {
    this.#cell = cell;
    const now = state.peek();
    const hover = rulingsAt(board.peek(), this.#mover.figure, cell);
    const marks = hoverMarks(board.peek().terrain.grid, hover, pricesOf(now), allowanceOf(now, this.#mover));
    mark("rulings", marks);
    this.#ghost = { ...this.#ghost, facing: hover.figure.facing };
  }
}
