import { type Floor, type Spot, STEP_COST } from "./floor";
import { SpotQueue } from "./spot-queue";
import type { Slowed } from "./step-costs";

const UNSEEN = 0;
const QUEUED = 1;
const SETTLED = 2;
const BARRED = 3;

/** More than any step costs. */
const NO_WAY = 1 << 29;

/** In spots. Most searches end sooner, and need not ask whether there is a way at all. */
const SHORT_SEARCH = 60;

/** In spots: a large room. */
const LARGEST_POCKET = 250;

/**
 * The cheapest ways from one spot: an A* search that can be aimed at one goal after another.
 * What it has settled stays true for every goal, so following a dragged token takes little new work.
 */
export class Search {
  private readonly queue = new SpotQueue();
  private goal: Spot | undefined;
  // By spot.
  private readonly states: Uint8Array;
  private readonly costs: Int32Array;

  /** It takes over the memory of a `spent` search on the same floor, which spares a large map a fresh allocation. */
  constructor(
    readonly floor: Floor,
    readonly start: Spot,
    barred: Spot[] = [],
    startCost = 0,
    spent?: Search,
    /** Where it would be in another's space, which is difficult ground. */
    private readonly crowded?: ReadonlySet<Spot>,
    private readonly slowed?: Slowed,
  ) {
    this.states = spent?.states.fill(UNSEEN) ?? new Uint8Array(floor.spotCount);
    this.costs = spent?.costs ?? new Int32Array(floor.spotCount);
    for (const spot of barred) this.states[spot] = BARRED;
    this.enqueue(start, startCost);
  }

  /** Infinite until the spot is settled. */
  costOf(spot: Spot): number {
    return this.states[spot] === SETTLED ? (this.costs[spot] ?? Infinity) : Infinity;
  }

  /** Settles the goal and every spot on any cheapest way to it. False if there is no way within the cost. */
  reach(goal: Spot, mostCost = Number.MAX_VALUE): boolean {
    // Without a goal spots are settled in order of cost, so all that lead to this one are settled already.
    if (this.goal === undefined && this.costOf(goal) <= mostCost) return true;
    if (this.states[goal] === BARRED) return false;
    this.aimAt(goal);
    let untilDoubt = SHORT_SEARCH;
    while (this.queue.lowest <= Math.min(mostCost, this.costOf(goal))) {
      for (const spot of this.queue.popLowest()) {
        if (this.settle(spot)) untilDoubt -= 1;
      }
      if (untilDoubt > 0) continue;
      if (this.isShutOff(goal)) return false;
      untilDoubt = Infinity;
    }
    return this.costOf(goal) <= mostCost;
  }

  /** Settles and gives the remaining spots, cheapest first. */
  *spread(): Generator<Spot> {
    this.aimAt(undefined);
    while (this.queue.lowest < Infinity) yield* this.queue.popLowest().filter((spot) => this.settle(spot));
  }

  /** The neighbours from which a cheapest way leads on to a settled spot. */
  waysInto(spot: Spot): Spot[] {
    const ways: Spot[] = [];
    const { strides } = this.floor;
    for (let direction = 0; direction < strides.length; direction++) {
      const from = spot - (strides[direction] ?? 0);
      const rest = this.costOf(spot) - this.costOf(from);
      if (rest > 0 && rest === this.stepCost(from, direction, spot)) ways.push(from);
    }
    return ways;
  }

  /** Looks round the goal, so that a foe in a doorway, or a pit, does not send the search across the whole map. */
  private isShutOff(goal: Spot): boolean {
    const pocket = new Set([goal]);
    for (const spot of pocket) {
      if (this.states[spot] === BARRED) continue;
      if (this.states[spot] !== UNSEEN || pocket.size > LARGEST_POCKET) return false;
      for (const neighbour of this.floor.neighboursOf(spot)) {
        if (!this.floor.isFall(neighbour, spot)) pocket.add(neighbour);
      }
    }
    for (const spot of pocket) this.states[spot] = BARRED;
    return true;
  }

  private stepCost(from: Spot, direction: number, to: Spot): number {
    const plain = this.floor.stepCost(from, direction);
    const cost =
      plain > 0 && this.crowded?.has(to) && !this.floor.isDifficult(to) ? plain + STEP_COST : plain;
    return this.slowed ? this.slowed(cost, direction, to) : cost;
  }

  private aimAt(goal: Spot | undefined): void {
    if (goal === this.goal) return;
    const waiting = new Set(this.queue.drain());
    this.goal = goal;
    for (const spot of waiting) {
      if (this.states[spot] === QUEUED) this.enqueue(spot, this.costs[spot] ?? 0);
    }
  }

  /** False if it was settled before. */
  private settle(spot: Spot): boolean {
    // A spot is queued again when a cheaper way to it turns up, and the older entry is left behind.
    if (this.states[spot] === SETTLED) return false;
    const { states, costs, floor } = this;
    const { strides } = floor;
    const soFar = costs[spot] ?? 0;
    states[spot] = SETTLED;
    for (let direction = 0; direction < strides.length; direction++) {
      const to = spot + (strides[direction] ?? 0);
      const state = states[to];
      if (state !== UNSEEN && state !== QUEUED) continue;
      const toBeat = state === UNSEEN ? NO_WAY : (costs[to] ?? 0) - soFar;
      // No step costs less, which spares most neighbours a look at the floor.
      if (toBeat <= STEP_COST) continue;
      const step = this.stepCost(spot, direction, to);
      if (step > 0 && step < toBeat) this.enqueue(to, soFar + step);
    }
    return true;
  }

  private enqueue(spot: Spot, cost: number): void {
    this.states[spot] = QUEUED;
    this.costs[spot] = cost;
    this.queue.push(spot, this.goal === undefined ? cost : cost + this.floor.leastCost(spot, this.goal));
  }
}
