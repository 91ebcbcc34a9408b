import FlatQueue from "flatqueue";
import type { Spot } from "./floor";

/** Hands spots back lowest priority first. On a grid most priorities are shared, so only the distinct ones are sorted. */
export class SpotQueue {
  private readonly priorities = new FlatQueue<Spot[]>();
  private readonly groups = new Map<number, Spot[]>();

  /** Infinite when the queue is empty. */
  get lowest(): number {
    return this.priorities.peekValue() ?? Infinity;
  }

  push(spot: Spot, priority: number): void {
    const group = this.groups.get(priority);
    if (group) group.push(spot);
    else {
      const alone = [spot];
      this.groups.set(priority, alone);
      this.priorities.push(alone, priority);
    }
  }

  /** Takes out all the spots of the lowest priority. */
  popLowest(): Spot[] {
    this.groups.delete(this.lowest);
    return this.priorities.pop() ?? [];
  }

  /** Takes out everything. */
  drain(): Spot[] {
    const spots = [...this.groups.values()].flat();
    this.groups.clear();
    this.priorities.clear();
    return spots;
  }
}
