import { randomInt } from "node:crypto";
import type { WebSocket } from "ws";
import { getOrCreate } from "../../rules/basics/get-or-create";
import type { DeviceMessage, DeviceView, Ground } from "../../rules/protocol/devices";
import type { OpenTable } from "../../rules/protocol/players";
import { partyOf } from "../../rules/records/lookup";
import type { PlayerMessage } from "../../rules/session/seats/messages";
import { PlayerSeat } from "../../rules/session/seats/player-seat";
import type { Table } from "../../rules/session/seats/table";
import { heroName } from "../../rules/views/player/hero-sheet";
import type { Gestures } from "../../rules/views/tv/gestures";
import { Connection } from "./connection";
import { type Device, type Devices, idOfKey, isDisplay, kindOf, newKey } from "./devices";

/** Past these the oldest socket is dropped, so that a crowd of them keeps nobody out. */
const MOST_STRANGERS = 16;
const MOST_SOCKETS_OF_A_DEVICE = 3;

export interface SeatingHost {
  /** Runs what may write to the campaign, as the GM's own commands are run. */
  write(step: () => void): Promise<unknown>;
  /** What the TV is to show of a player's move or aim. */
  onGestures(gestures: Gestures): void;
  /** Every device has been sent its view. */
  onRefreshed(): void;
  /** The TV's picture. It is asked for only when a display can take it. */
  frame(): Uint8Array;
}

/** The devices at the table: who is who, and what each is sent. */
export class Seating {
  ground: Ground | null = null;
  private readonly connections = new Set<Connection>();
  private readonly seats = new Map<string, PlayerSeat>();
  private lastTouched?: PlayerSeat;
  private joins = 0;
  private refreshing?: NodeJS.Immediate;

  constructor(
    public table: Table,
    public devices: Devices,
    private readonly host: SeatingHost,
  ) {}

  /** The devices that are connected and admitted. */
  get present(): Device[] {
    return this.devices.all.filter(({ id }) => this.connectionsOf(id).length > 0);
  }

  get status(): Pick<OpenTable, "devices" | "joining" | "requests"> {
    const { present, devices } = this;
    const party = partyOf(this.table.state);
    const namesOf = (heroes: string[]) =>
      party.flatMap(({ id, name }) => (heroes.includes(id) ? name : [])).join(", ");
    return {
      devices: devices.all.map((device) => {
        const seat = isDisplay(device) ? "TV" : namesOf(device.heroes) || "No hero";
        return { id: device.id, kind: device.kind, seat, isHere: present.includes(device) };
      }),
      joining: [...this.connections].flatMap(({ asking, kind }) => {
        if (!asking) return [];
        const isTaken = devices.all.some(({ heroes }) => heroes.includes(asking.hero ?? ""));
        return { id: asking.id, kind, hero: asking.hero && namesOf([asking.hero]), isTaken };
      }),
      requests: [...this.seats].flatMap(([device, { request }]) => (request ? { ...request, device } : [])),
    };
  }

  enterCampaign(table: Table, devices: Devices): void {
    [this.table, this.devices, this.lastTouched] = [table, devices, undefined];
    this.seats.clear();
    for (const connection of this.connections) connection.asking = undefined;
  }

  accept(socket: WebSocket, userAgent: string): void {
    const strangers = [...this.connections].filter(({ device }) => !this.devices.get(device));
    if (strangers.length >= MOST_STRANGERS)
      this.drop(strangers.find(({ asking }) => !asking) ?? strangers[0]);
    const connection: Connection = new Connection(socket, kindOf(userAgent), {
      onMessage: (message) => this.hear(connection, message),
      onClose: () => this.drop(connection),
    });
    this.connections.add(connection);
  }

  admit(id: number, isAdmitted: boolean): void {
    const connection = [...this.connections].find(({ asking }) => asking?.id === id);
    if (!connection?.device) return;
    if (isAdmitted) this.devices.admit(connection.device, connection.kind, connection.asking?.hero);
    else connection.send({ type: "notice", text: "The GM said no." });
    connection.asking = undefined;
    this.refreshSoon();
  }

  remove(device: string): void {
    this.devices.replace(device, []);
    if (this.lastTouched === this.seats.get(device)) this.lastTouched = undefined;
    this.seats.delete(device);
    this.refreshSoon();
  }

  async settle(device: string, id: number, isAllowed: boolean): Promise<void> {
    await this.host.write(() => this.seats.get(device)?.settle(id, isAllowed));
    for (const each of isAllowed ? [] : this.connectionsOf(device))
      each.send({ type: "notice", text: "Not that, says the GM." });
    this.refreshSoon();
  }

  viewOf(id: string | undefined): DeviceView {
    const device = this.devices.get(id);
    if (device && isDisplay(device)) return { seat: "display" };
    const { state, shown } = this.table;
    const party = partyOf(state).map((hero) => heroName(state, hero));
    const view = device && this.seatOf(device).view();
    return view
      ? { seat: "player", party, ...view, ground: shown ? this.ground : null }
      : { seat: "none", party };
  }

  /** After the GM's window and the TV have had their turn. */
  refreshSoon(): void {
    this.refreshing ??= setImmediate(() => {
      this.refreshing = undefined;
      this.host.onGestures(this.lastTouched?.gestures ?? {});
      for (const connection of this.connections) this.show(connection);
      this.showFrame();
      this.host.onRefreshed();
    });
  }

  showFrame(): void {
    for (const display of this.present.filter(isDisplay))
      for (const connection of this.connectionsOf(display.id)) connection.showFrame(this.host.frame);
  }

  private connectionsOf(id: string): Connection[] {
    return [...this.connections].filter(({ device }) => device === id);
  }

  private seatOf({ id, heroes, ownDice }: Device): PlayerSeat {
    const seat = getOrCreate(this.seats, id, () => new PlayerSeat(this.table, randomInt(2 ** 40)));
    return Object.assign(seat, { heroes, ownDice });
  }

  private show(connection: Connection): void {
    const { device, asking } = connection;
    if (device)
      connection.show({ ...this.viewOf(device), asking: asking ? (asking.hero ?? "display") : null });
  }

  private drop(connection: Connection | undefined): void {
    if (!connection || !this.connections.delete(connection)) return;
    connection.drop();
    if (connection.asking || this.devices.get(connection.device)) this.refreshSoon();
  }

  private hear(connection: Connection, message: DeviceMessage): void {
    const device = this.devices.get(connection.device);
    if (message.type === "hello") this.greet(connection, message.key);
    else if (message.type === "ping") connection.send({ type: "pong" });
    else if (message.type === "join") this.join(connection, message.hero);
    else if (message.type === "drawn") this.showFrame();
    else if (!device || isDisplay(device)) return;
    else if (message.type === "own-dice") this.setOwnDice(device, message.on);
    else this.play(connection, message).catch(console.error);
  }

  private greet(connection: Connection, given = ""): void {
    if (connection.device) return;
    const key = this.devices.knows(idOfKey(given)) ? given : newKey();
    if (key !== given) connection.send({ type: "key", key });
    const others = this.connectionsOf(idOfKey(key));
    if (others.length >= MOST_SOCKETS_OF_A_DEVICE) this.drop(others[0]);
    connection.device = idOfKey(key);
    this.show(connection);
    if (key === given) this.refreshSoon();
  }

  private join(connection: Connection, hero?: string): void {
    const isHero = partyOf(this.table.state).some(({ id }) => id === hero);
    if (!connection.device || (hero && !isHero)) return;
    connection.asking = { id: ++this.joins, hero };
    this.refreshSoon();
  }

  private setOwnDice(device: Device, ownDice: boolean): void {
    if (ownDice !== device.ownDice) this.devices.replace(device.id, [{ ...device, ownDice }]);
    this.refreshSoon();
  }

  private async play(connection: Connection, message: PlayerMessage): Promise<void> {
    await this.host.write(() => {
      // The campaign may have changed while this waited.
      const device = this.devices.get(connection.device);
      if (!device) return;
      this.lastTouched = this.seatOf(device);
      const notice = this.lastTouched.take(message);
      if (notice) connection.send({ type: "notice", text: notice });
    });
    this.refreshSoon();
  }
}
