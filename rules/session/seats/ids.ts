/** Numbers what a phone can answer. A thing keeps its number for as long as it is on offer, and never gets it back. */
export class Ids {
  private readonly onOffer = new Map<string, { key: string; id: number }>();

  /** Each run of the app starts from another number, so that none outlives a restart. */
  constructor(private last: number) {}

  /** `key` tells one thing of this kind from the next. Without one, nothing of the kind is on offer. */
  of(kind: "card" | "next" | "question", key: string | undefined): number {
    const known = this.onOffer.get(kind);
    if (key === undefined) {
      this.onOffer.delete(kind);
      return Number.NaN;
    }
    if (known?.key === key) return known.id;
    this.onOffer.set(kind, { key, id: ++this.last });
    return this.last;
  }
}
