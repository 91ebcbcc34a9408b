import type { Floor, Spot } from "./floor";
import FlatQueue from "./queue";

const UNSEEN = 0;
const QUEUED = 1;
const SETTLED = 2;
const BARRED = 3;

/**
 * The cheapest ways from one spot: an A* search that can be aimed at one goal after another.
 * What it has settled stays true for every goal, so following a dragged token takes little new work.
 */
export class Search {
  private queue = new FlatQueue<Spot>();
  private goal: Spot | undefined;
  // By spot id.
  private states = new Uint8Array(1024);
  private costs = new Int32Array(1024);

  constructor(
    readonly floor: Floor,
    readonly start: Spot,
    private readonly isBarred: (spot: Spot) => boolean,
  ) {
    this.makeRoomFor(start);
    this.states[start.id] = QUEUED;
    this.queue.push(start, 0);
  }

  /** Infinite until the spot is settled. */
  costOf(spot: Spot): number {
    return this.states[spot.id] === SETTLED ? (this.costs[spot.id] ?? Infinity) : Infinity;
  }

  /** Settles the goal and every spot on any cheapest way to it. False if there is no way. */
  reach(goal: Spot): boolean {
    this.aimAt(goal);
    while ((this.queue.peekValue() ?? Infinity) <= this.costOf(goal)) {
      if (!this.settleNext()) break;
    }
    return this.costOf(goal) < Infinity;
  }

  /** Settles and gives the remaining spots, cheapest first. */
  *spread(): Generator<Spot> {
    this.aimAt(undefined);
    for (let spot = this.settleNext(); spot; spot = this.settleNext()) yield spot;
  }

  private aimAt(goal: Spot | undefined): void {
    if (goal === this.goal) return;
    const waiting = this.queue;
    this.goal = goal;
    this.queue = new FlatQueue();
    const spots = new Set<Spot>();
    for (let spot = waiting.pop(); spot; spot = waiting.pop()) spots.add(spot);
    for (const spot of spots) {
      if (this.states[spot.id] === QUEUED) this.enqueue(spot, this.costs[spot.id] ?? 0);
    }
  }

  private settleNext(): Spot | undefined {
    let spot = this.queue.pop();
    // A spot is queued again when a cheaper way to it turns up, and the older entry is left behind.
    while (spot && this.states[spot.id] === SETTLED) spot = this.queue.pop();
    if (!spot) return undefined;
    this.states[spot.id] = SETTLED;
    const soFar = this.costOf(spot);
    for (const { to, cost } of this.floor.stepsFrom(spot)) this.offer(to, soFar + cost);
    return spot;
  }

  private offer(spot: Spot, cost: number): void {
    this.makeRoomFor(spot);
    const state = this.states[spot.id];
    if (state === UNSEEN && this.isBarred(spot)) this.states[spot.id] = BARRED;
    else if (state === UNSEEN || (state === QUEUED && cost < (this.costs[spot.id] ?? 0)))
      this.enqueue(spot, cost);
  }

  private enqueue(spot: Spot, cost: number): void {
    this.states[spot.id] = QUEUED;
    this.costs[spot.id] = cost;
    this.queue.push(spot, this.goal ? cost + this.floor.leastCost(spot, this.goal) : cost);
  }

  private makeRoomFor({ id }: Spot): void {
    if (id < this.states.length) return;
    const { states, costs } = this;
    this.states = new Uint8Array(2 * id);
    this.costs = new Int32Array(2 * id);
    this.states.set(states);
    this.costs.set(costs);
  }
}
