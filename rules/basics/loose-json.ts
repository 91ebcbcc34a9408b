/** JSON from another program, in which anything may be missing or of another type. Reading it never throws. */
export class Loose {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value ?? undefined;
  }

  /** By a path such as "system.attributes.hp". */
  at(path: string): Loose {
    const step = (from: unknown, key: string) =>
      from instanceof Object && Object.hasOwn(from, key) ? Reflect.get(from, key) : undefined;
    return new Loose(path.split(".").reduce(step, this.value));
  }

  has(path: string): boolean {
    return this.at(path).value !== undefined;
  }

  is(path: string): boolean {
    return Boolean(this.at(path).value);
  }

  /** Without a path, these three read the value itself. */
  text(path?: string): string {
    const { value } = path ? this.at(path) : this;
    return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  }

  number(path?: string): number | undefined {
    const text = this.text(path);
    return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
  }

  /** The items of a list, or the values of an object. */
  list(path?: string): Loose[] {
    const { value } = path ? this.at(path) : this;
    return value instanceof Object ? Object.values(value).map((each) => new Loose(each)) : [];
  }

  texts(path: string): string[] {
    return this.list(path).flatMap((each) => each.text() || []);
  }
}
