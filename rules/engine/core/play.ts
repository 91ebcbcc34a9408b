import { type Draft, Immer } from "immer";
import { Refusal } from "../../basics/refusal";
import type { Side } from "../../geometry";
import { rowOf } from "../../records/lookup";
import { applyChanges, type Change, type Row, type TableName } from "../../records/tables";
import { type Dice, describeDice, type Roll, showsTopFace, sum } from "../dice/dice";
import type { Formula } from "../dice/formula";
import {
  type Answerer,
  type Option,
  type Roller,
  type RollQuestion,
  type RollRequest,
  rolledBy,
} from "../dice/questions";
import type { LogEvent } from "./log";
import type { State } from "./state";

/** Rows are not frozen, since V8 reads frozen lists slowly. */
const { produce } = new Immer({ autoFreeze: false });

interface YesOrNo {
  yes: string;
  no: string;
  likely: boolean;
  /** Whose choice it is. */
  token?: string;
}

/** One run of one command: the state so far, the only way to change it, and its dice, questions and log. */
export class Play {
  readonly events: LogEvent[] = [];
  readonly forced: boolean;
  /** Who rolls real dice for this command alone, whatever the campaign says. */
  realDice: Partial<Record<Side, boolean>> = {};
  #state: State;
  readonly #answerer: Answerer;
  readonly #start: State;
  readonly #writes: Change[] = [];
  #unloggedRolls: Roll[] = [];

  constructor(state: State, answerer: Answerer, forced = false) {
    this.#start = state;
    this.#state = state;
    this.#answerer = answerer;
    this.forced = forced;
  }

  get state(): State {
    return this.#state;
  }

  get changes(): Change[] {
    const changes: Change[] = [];
    const seen: Partial<Record<TableName, Set<string>>> = {};
    for (const { table, id } of this.#writes) {
      seen[table] ??= new Set();
      if (seen[table].has(id)) continue;
      seen[table].add(id);
      const [before, after] = [this.#start[table].get(id), this.#state[table].get(id)];
      if (before !== after) changes.push(after ? { table, id, after, before } : { table, id, before });
    }
    return changes;
  }

  /** The ids of a table’s rows that have been written, which is far cheaper to ask for than `changes`. */
  written(table: TableName): Set<string> {
    const ids = new Set<string>();
    for (const write of this.#writes) if (write.table === table) ids.add(write.id);
    return ids;
  }

  /** Whether this run is one of the many behind exact odds, and will be thrown away. */
  get hypothetical(): boolean {
    return this.#answerer.merge !== undefined;
  }

  /** Whether nobody will see this run, so that what is only for the eye can be left out. */
  get unwatched(): boolean {
    return this.hypothetical || this.#answerer.unwatched === true;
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

  /**
   * Odds try each total once, and the table may call out only a total. So do not read its faces.
   * `sheetBonus` is explained on `RollRequest`.
   */
  roll(dice: Dice, prompt: string, roller: Roller, sheetBonus?: number): Roll {
    const roll = this.#ask({ dice, prompt, sheetBonus, ...rolledBy(roller) });
    if (dice.count > 0) this.#unloggedRolls.push(roll);
    return roll;
  }

  /** Asks for all of these in one form. The caller logs each with `rolls: [roll]`. */
  rollTogether(prompt: string, requests: readonly RollRequest[]): Roll[] {
    if (this.unwatched) return requests.map((request) => this.#ask(request));
    return requests.map((request, index) => {
      const rolls = requests.slice(index).filter(({ dice }) => dice.count > 0);
      return this.#ask(request, { prompt, rolls });
    });
  }

  /** What the formula comes to, bonus and all, which can be below 0. Without a roller, the app rolls it. */
  rollFormula(formula: Formula, prompt: string, roller?: Roller): number {
    return this.rollFormulas(prompt, [{ formula, prompt }], roller)[0] ?? 0;
  }

  /** Likewise for several, which are asked for in one form. */
  rollFormulas(title: string, all: { formula: Formula; prompt: string }[], roller?: Roller): number[] {
    const requests = all.flatMap(({ formula: { terms, bonus }, prompt }) =>
      terms.map((dice, index) => ({
        dice,
        prompt,
        ...rolledBy(roller ?? "neutral"),
        byApp: !roller,
        ...(dice.sign > 0 && { sheetBonus: index === 0 ? bonus : 0 }),
      })),
    );
    const rolls = this.rollTogether(title, requests);
    this.#unloggedRolls.push(...rolls);
    return all.map(
      ({ formula: { terms, bonus } }) =>
        bonus + sum(terms.map(({ sign }) => sign * (rolls.shift()?.total ?? 0))),
    );
  }

  /** Whether one of the dice came up highest. It asks only where a called-out total leaves that open. */
  showedTopFace(dice: Dice, roll: Roll, token?: string): boolean {
    const prompt = `Did one of the ${describeDice(dice)} that made ${roll.total} show ${dice.sides}?`;
    return showsTopFace(dice, roll) ?? this.confirm(prompt, { yes: "Yes", no: "No", likely: false, token });
  }

  /** `token` is whose choice it is. Leave it out for a ruling of the GM's. */
  choose(prompt: string, options: Option[], likely: string, token?: string): string {
    return this.#answerer.choose({ kind: "choice", prompt, options, likely, token });
  }

  /** Asks only if there are several. The first is the likely one, and of none it gives "". */
  pick(prompt: string, options: Option[], token?: string): string {
    const first = options[0]?.value ?? "";
    return options.length > 1 ? this.choose(prompt, options, first, token) : first;
  }

  confirm(prompt: string, { yes, no, likely, token }: YesOrNo): boolean {
    const options = [
      { value: "yes", label: yes },
      { value: "no", label: no },
    ];
    return this.choose(prompt, options, likely ? "yes" : "no", token) === "yes";
  }

  /**
   * Wraps a step that rolls dice, changes and logs nothing, and returns plain data.
   * Odds play on once for each distinct result instead of once for each roll, so return no more than matters,
   * or say with `keyOf` which results are alike.
   */
  decide<T>(step: () => T, keyOf?: (result: T) => string): T {
    return this.#answerer.merge ? this.#answerer.merge(step, keyOf) : step();
  }

  /** Wraps what cannot change whether the target is hit, hurt, felled or killed. Odds skip it. */
  aside(step: () => void): void {
    if (!this.hypothetical) step();
  }

  log(event: LogEvent): void {
    const earlier = this.unwatched ? [] : this.#unloggedRolls;
    this.events.push(earlier.length > 0 ? { ...event, rolls: [...earlier, ...(event.rolls ?? [])] } : event);
    this.#unloggedRolls = [];
  }

  get hasUnloggedRolls(): boolean {
    return this.#unloggedRolls.length > 0;
  }

  /** Stops the command for this reason, if there is one, unless the GM has forced it. */
  refuseUnlessForced(reason: string | undefined): void {
    if (reason && !this.forced) throw new Refusal(reason, { forcible: true });
  }

  #ask(request: RollRequest, group?: RollQuestion["group"]): Roll {
    const { dice, prompt, side, token, byApp, sheetBonus } = request;
    const { count, sides, keep } = dice;
    if (count === 0) return { sides, faces: [], total: 0 };
    return this.#answerer.roll({
      kind: "roll",
      count,
      sides,
      keep,
      prompt,
      side,
      token,
      byApp,
      sheetBonus,
      group,
    });
  }

  #apply(changes: Change[]): void {
    if (changes.length === 0) return;
    for (const change of changes) this.#writes.push(change);
    this.#state = applyChanges(this.#state, changes);
  }
}
