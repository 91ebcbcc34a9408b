import { signal } from "@preact/signals";
import { memoByIdentity } from "../../../../rules/basics/memo-by-identity";
import { capitalised } from "../../../../rules/basics/words";
import { type Combatant, combatantOf } from "../../../../rules/engine/core/combatant";
import { positionHintsOf } from "../../../../rules/engine/core/rules-on";
import { warningsOn } from "../../../../rules/engine/fight/interruptions";
import { allowanceOf, whyTooFarAshore } from "../../../../rules/engine/fight/movement";
import { moverOf } from "../../../../rules/engine/fight/riding";
import { whyNotThere } from "../../../../rules/engine/passives/keeping-away";
import {
  anchorAt,
  type Cell,
  directionsOf,
  FEET_PER_CELL,
  isTight,
  middleOf,
  type Point,
  sameCell,
} from "../../../../rules/geometry";
import { rulingsAt } from "../../../../rules/insight/hover";
import { describeLanding, moverFactsOf } from "../../../../rules/insight/mover-facts";
import { type Prospects, prospectsOf } from "../../../../rules/insight/prospects";
import { ghostsOf, type Mark, type SceneToken } from "../../../battlefield";
import { hoverMarks, labelOn, lengthInWords, prospectMarks } from "../../../shared/hover-marks";
import { anticipate, board, fight, send, state } from "../../store";
import { field, mark } from "../state/field";
import { liveDrag } from "../state/live";
import { sceneToken } from "../state/scene";
import { actor, select } from "../state/selection";

/** What the token in hand could do, for the legend. */
export const liveProspects = signal<Prospects>();

const cachedProspects = memoByIdentity<Prospects>();

function prospectsFor(mover: Combatant): Prospects {
  const now = state.peek();
  return cachedProspects(mover, [now], () =>
    prospectsOf(board.peek(), mover.figure, moverFactsOf(now, mover)),
  );
}

const LIKELY_STEPS = 6;

/** The first steps of a drag, whichever way it goes. */
function likelyMarksOf(mover: Combatant): Mark[] {
  const { grid } = board.peek().terrain;
  const token = sceneToken(state.peek(), mover);
  const at = middleOf(grid, mover.figure);
  const ghosts = directionsOf(grid).flatMap((facing) => ghostsOf(grid, at, { ...token, facing }));
  const allowance = allowanceOf(state.peek(), mover);
  const lengths = Array.from({ length: LIKELY_STEPS + 1 }, (_, steps) =>
    labelOn(grid, mover.figure, "accent", lengthInWords(steps * FEET_PER_CELL, allowance)),
  );
  return [...prospectMarks(prospectsFor(mover)), ...ghosts, ...lengths];
}

/** Works out the pick-up of whoever is up while the GM's hand is still on its way. Returns a way to call it off. */
export function anticipatePickUp(): (() => void) | undefined {
  const mover = state.value && actor.value;
  if (!mover) return undefined;
  const request = requestIdleCallback(() => field.peek()?.prepare(likelyMarksOf(mover)));
  return () => cancelIdleCallback(request);
}

/** A hand that has been still for two frames is likely to let go. */
const PAUSE_MS = 34;

/** One token in the GM's hand, by mouse or by keys. Nothing is sent until it is put down. */
export class Carry {
  readonly #mover: Combatant;
  #cell?: Cell;
  #landing?: Promise<unknown>;
  #pause?: ReturnType<typeof setTimeout>;
  #anticipated?: Cell;
  #ghost: SceneToken;
  readonly #mount?: SceneToken;

  /** To pick up a mount is to pick up its rider, except on the mount's own turn. */
  constructor(held: Combatant) {
    const mover = moverOf(state.peek(), held);
    this.#mover = mover;
    this.#ghost = sceneToken(state.peek(), mover);
    const { mount } = mover.figure;
    this.#mount = mount ? sceneToken(state.peek(), combatantOf(state.peek(), mount)) : undefined;
    const prospects = prospectsFor(mover);
    mark("prospects", prospectMarks(prospects));
    liveProspects.value = prospects;
  }

  holdAt(middle: Point): void {
    const { grid } = board.peek().terrain;
    const { id, figure } = this.#mover;
    const cell = anchorAt(grid, middle, figure.size);
    if (!this.#cell || !sameCell(cell, this.#cell)) this.#rule(cell);
    mark("ghost", ghostsOf(grid, middle, this.#ghost, this.#mount));
    liveDrag.value = { token: id, at: middle, cell };
    clearTimeout(this.#pause);
    if (this.#cell !== this.#anticipated) this.#pause = setTimeout(() => this.#anticipate(cell), PAUSE_MS);
  }

  putDown(force: boolean): void {
    const token = this.#mover.id;
    if (this.#cell) this.#landing = send({ type: "move", token, to: this.#cell }, { force });
    // Out of a fight, whoever was moved last is likeliest to act next.
    if (!fight.peek()) select([token]);
  }

  /** A token that was put down stays in hand until the move is committed, or it would flash back to its start. */
  release(): void {
    clearTimeout(this.#pause);
    if (this.#landing) void this.#landing.then(() => this.#clear());
    else this.#clear();
  }

  #anticipate(to: Cell): void {
    this.#anticipated = this.#cell;
    void anticipate({ type: "move", token: this.#mover.id, to }, { force: false });
  }

  #clear(): void {
    for (const layer of ["prospects", "rulings", "ghost"]) mark(layer, []);
    liveDrag.value = undefined;
    liveProspects.value = undefined;
  }

  #rule(cell: Cell): void {
    this.#cell = cell;
    const now = state.peek();
    const allowance = allowanceOf(now, this.#mover, cell);
    const hover = rulingsAt(board.peek(), this.#mover.figure, cell, allowance?.feet);
    const marks = hoverMarks(board.peek().terrain.grid, hover, positionHintsOf(now), allowance);
    const cells = hover.path?.cells ?? [];
    const hindrance =
      allowance && (whyNotThere(now, this.#mover, cell) ?? whyTooFarAshore(now, this.#mover, cells));
    const warnings = hindrance ? [hindrance] : warningsOn(now, this.#mover, cells);
    const { grid } = board.peek().terrain;
    const landing = describeLanding(now, this.#mover, hover);
    if (hover.fits && isTight(board.peek().terrain, this.#mover.character.size, cell))
      marks.push(labelOn(grid, hover.figure, "bad", "Squeezing"));
    if (landing)
      marks.push(labelOn(grid, hover.figure, hover.path?.fall ? "bad" : "neutral", capitalised(landing)));
    mark("rulings", [...marks, ...warnings.map((text) => labelOn(grid, hover.figure, "bad", text))]);
    this.#ghost = { ...this.#ghost, facing: hover.figure.facing };
  }
}
