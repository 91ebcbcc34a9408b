import type { Command } from "../../commands";
import type { State } from "../../engine/core/state";
import { centreOf } from "../../geometry";
import { campaignOf, openEncounter } from "../../records/lookup";
import type { PhoneView } from "../../views/player/phone-view";
import { Session } from "../session";
import type { SessionStore, Step } from "../store";
import type { PlayerMessage } from "./messages";
import { PlayerSeat } from "./player-seat";
import { Table } from "./table";

function storeInMemory(state: State): SessionStore {
  const steps: Step[] = [];
  return {
    load: () => ({ state, head: { cursor: 0, takebacks: 0, waiting: [] } }),
    save({ step }) {
      if (step) steps[step.entry.sequence] = step;
    },
    step: (sequence) => steps[sequence] as Step,
    entries: (first, last) =>
      steps.slice(Math.max(0, first), Math.max(0, last + 1)).flatMap(({ entry }) => entry),
    label: (sequence) => steps[sequence]?.entry.label,
  };
}

/** A seat, worked as a player's thumb would work it. */
export class Phone {
  constructor(
    readonly seat: PlayerSeat,
    private readonly table: Table,
  ) {}

  get view(): PhoneView {
    const view = this.seat.view();
    if (!view) throw new Error("This phone has no hero.");
    return view;
  }

  say(message: PlayerMessage): string | undefined {
    return this.seat.take(message);
  }

  tap(x: number, y = 0): this {
    this.say({ type: "tap", at: centreOf(openEncounter(this.table.state).map.grid, { x, y }) });
    return this;
  }

  confirm(): string | undefined {
    return this.say({ type: "confirm", id: this.view.card?.id ?? 0 });
  }

  next(): string | undefined {
    return this.say({ type: "next", id: this.view.turn.next?.id ?? 0 });
  }

  answer(reply: { option?: number; typed?: string } = {}): string | undefined {
    return this.say({ type: "answer", id: this.view.question?.id ?? 0, ...reply });
  }
}

/** An open table with no sockets, at which the players are shown the GM's encounter. */
export class TestTable {
  readonly session: Session;
  readonly table: Table;
  readonly phones: Phone[] = [];

  constructor(state: State) {
    this.session = new Session(storeInMemory(state));
    this.table = new Table(this.session);
    this.session.onCommit = (commit) => this.table.show(campaignOf(this.state).encounter, commit);
    this.session.rollOwnDice = () => this.phones.flatMap(({ seat }) => (seat.ownDice ? seat.heroes : []));
    this.table.show(campaignOf(state).encounter);
  }

  get state(): State {
    return this.session.state;
  }

  join(heroes: string[], { ownDice = false } = {}): Phone {
    const seat = Object.assign(new PlayerSeat(this.table, 0), { heroes, ownDice });
    const phone = new Phone(seat, this.table);
    this.phones.push(phone);
    return phone;
  }

  /** As the GM. */
  run(command: Command): void {
    const verdict = this.session.submit({ command });
    if (verdict.kind === "refused") throw new Error(verdict.reason);
  }
}
