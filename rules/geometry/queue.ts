/** Hands items back lowest priority first. */
export default class Queue<Item> {
  private readonly entries: { item: Item; priority: number }[] = [];

  push(item: Item, priority: number): void {
    const index = this.entries.findIndex((entry) => entry.priority < priority);
    this.entries.splice(index < 0 ? this.entries.length : index, 0, { item, priority });
  }

  pop(): Item | undefined {
    return this.entries.pop()?.item;
  }

  peekValue(): number | undefined {
    return this.entries.at(-1)?.priority;
  }
}
