import { type Draft, produce } from "immer";
import type { Side } from "../../geometry";
import { rowOf, type State } from "../records/state";
import { applyChanges, type Change, type Row, type TableName } from "../records/tables";
import { type Dice, type Roll, sum } from "./dice";
import type { LogEvent } from "./log";
import type { Answerer, Option } from "./questions";
import { Refusal } from "./refusal";

/** One run of one command: the state so far, the only way to change it, and its dice, questions and log. */
export class Play {
  readonly events: LogEvent[] = [];
  readonly forced: boolean;
  #state: State;
  readonly #answerer: Answerer;
  readonly #changes = new Map<string, Change>();
  #unloggedRolls: Roll[] = [];

  constructor(state: State, answerer: Answerer, forced = false) {
    this.#state = state;
    this.#answerer = answerer;
    this.forced = forced;
  }

  get state(): State {
    return this.#state;
  }

  get changes(): Change[] {
    return [...this.#changes.values()].filter(({ before, after }) => before !== after);
  }

  /** Whether this run is one of the many behind exact odds, and will be thrown away. */
  get hypothetical(): boolean {
    return this.#answerer.merge !== undefined;
  }

  /** Each call copies the table, so put many rows at once. */
  put<T extends TableName>(table: T, rows: readonly Row<T>[]): void {
    this.#apply(rows.map((row) => ({ table, id: row.id, after: row })));
  }

  remove(table: TableName, ids: readonly string[]): void {
    this.#apply(ids.map((id) => ({ table, id })));
  }

  update<T extends TableName>(table: T, id: string, edit: (row: Draft<Row<T>>) => void): void {
    const before = rowOf(this.#state, table, id);
    const after = produce(before, (draft) => void edit(draft));
    if (after !== before) this.put(table, [after]);
  }

  newId(kind: string): string {
    const counters = rowOf(this.#state, "counters", "counters");
    this.put("counters", [{ ...counters, nextId: counters.nextId + 1 }]);
    return `${kind}-${counters.nextId}`;
  }

  /** Odds try each total once, so what follows may depend on the total but not on which die showed what. */
  roll(dice: Dice, prompt: string, side: Side): Roll {
    const { count, sides } = dice;
    if (count === 0) return { sides, faces: [], total: 0 };
    const faces = this.#answerer.roll({ kind: "roll", count, sides, prompt, side });
    const roll = { sides, faces, total: sum(faces) };
    this.#unloggedRolls.push(roll);
    return roll;
  }

  choose(prompt: string, options: Option[], likely: string): string {
    return this.#answerer.choose({ kind: "choice", prompt, options, likely });
  }

  confirm(prompt: string, { yes, no, likely }: { yes: string; no: string; likely: boolean }): boolean {
    const options = [
      { value: "yes", label: yes },
      { value: "no", label: no },
    ];
    return this.choose(prompt, options, likely ? "yes" : "no") === "yes";
  }

  /**
   * Wraps a step that rolls dice, changes and logs nothing, and returns plain data.
   * Odds play on once for each distinct result instead of once for each roll, so return no more than matters.
   */
  decide<T>(step: () => T): T {
    return this.#answerer.merge ? this.#answerer.merge(step) : step();
  }

  /** Wraps what cannot change whether the target is hit, hurt, felled or killed. Odds skip it. */
  aside(step: () => void): void {
    if (!this.hypothetical) step();
  }

  log(event: LogEvent): void {
    this.events.push(this.#unloggedRolls.length > 0 ? { ...event, rolls: this.#unloggedRolls } : event);
    this.#unloggedRolls = [];
  }

  /** Stops the command for this reason, if there is one, unless the GM has forced it. */
  object(reason: string | undefined): void {
    if (reason && !this.forced) throw new Refusal(reason, { forcible: true });
  }

  #apply(changes: Change[]): void {
    for (const change of changes) {
      const key = `${change.table}/${change.id}`;
      const earlier = this.#changes.get(key);
      const before = earlier ? earlier.before : this.#state[change.table].get(change.id);
      this.#changes.set(key, { ...change, before });
    }
    this.#state = applyChanges(this.#state, changes);
  }
}
