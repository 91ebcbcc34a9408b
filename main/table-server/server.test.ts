import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { stage } from "../../rules/games/martial/testing";
import { openEncounter } from "../../rules/records/lookup";
import { TestTable } from "../../rules/session/seats/testing";
import { Devices, idOfKey, savedTableSchema } from "./devices";
import { listen } from "./listen";
import { pictureFor } from "./pictures";
import { Seating } from "./seating";

const LOOPBACK = { address: "127.0.0.1", port: 0 };
const picture = (id) => ({ id, width: 64, height: 64 });

/** Two heroes, a foe and a hidden one, each with a picture, on a map that has one too. */
function scene() {
  const fight = stage("A r B s").turnOf("A");
  fight.edit((play) => {
    for (const id of ["A", "r", "s"])
      play.update(
        "characters",
        id,
        (each) => void Object.assign(each, { portrait: { picture: picture(`face-${id}`) } }),
      );
    play.update(
      "encounters",
      openEncounter(play.state).id,
      ({ map }) => void Object.assign(map, { picture: picture("map") }),
    );
    play.put(
      "handouts",
      ["given", "kept"].map((id) => ({ id, name: id, text: "", picture: picture(id) })),
    );
  });
  return fight.run({ type: "editTokens", tokens: ["s"], changes: { presence: "hidden" } }).state;
}

async function serve() {
  const pageFolder = mkdtempSync(path.join(tmpdir(), "riposte-page-"));
  writeFileSync(path.join(pageFolder, "index.html"), "The page");
  const game = new TestTable(scene());
  game.table.handoutsGiven = ["given"];
  const settings = savedTableSchema.parse({});
  const devices = new Devices(
    { get: () => settings, set: (next) => void Object.assign(settings, next) },
    "campaign",
  );
  const tv = { frame: new Uint8Array([1]) };
  const seating = new Seating(game.table, devices, {
    write: async (step) => step(),
    onGestures() {},
    onRefreshed() {},
    frame: () => tv.frame,
  });
  const tiles = { tile: (id) => ({ type: "image/png", bytes: id }) };
  const options = {
    pageFolder,
    onReached() {},
    onSocket: (socket, userAgent) => seating.accept(socket, userAgent),
    picture: (parts, key) => pictureFor(seating.viewOf(idOfKey(key)), parts, tiles, new Uint8Array([2])),
  };
  const server = await listen(LOOPBACK, options);
  onTestFinished(() => {
    server.close();
    rmSync(pageFolder, { recursive: true });
  });
  const [url] = server.urls;

  async function fetch(address, headers = {}) {
    const [response] = await once(
      get({ host: LOOPBACK.address, port: server.port, path: address, headers }),
      "response",
    );
    return response.statusCode === 200 ? text(response) : response.resume().statusCode;
  }

  async function connect(key?) {
    const socket = new WebSocket(`${url}/socket`, { origin: url });
    const device = {
      socket,
      key,
      view: undefined,
      heard: [],
      say: (message) => socket.send(JSON.stringify(message)),
    };
    socket.on("message", (data, isFrame) => {
      const message = isFrame ? { frame: data[0] } : JSON.parse(String(data));
      device.heard.push(message);
      device.key = message.key ?? device.key;
      if (message.parts) device.view = { ...(!message.isWhole && device.view), ...message.parts };
    });
    await once(socket, "open");
    device.say({ type: "hello", key });
    await expect.poll(() => device.view).toBeDefined();
    return device;
  }

  async function admitted(hero?) {
    const device = await connect();
    device.say({ type: "join", hero });
    await expect.poll(() => seating.status.joining).toHaveLength(1);
    seating.admit(seating.status.joining[0].id, true);
    await expect.poll(() => device.view.seat).not.toBe("none");
    return device;
  }

  /** Once it answers, all that was said before has been dealt with. */
  async function settled({ say, heard }) {
    const pongs = () => heard.filter(({ type }) => type === "pong").length;
    const before = pongs();
    say({ type: "ping" });
    await expect.poll(pongs, { interval: 5 }).toBe(before + 1);
  }

  return {
    game,
    seating,
    tv,
    server,
    options,
    url,
    fetch,
    connect,
    admitted,
    settled,
    saved: () => JSON.stringify(settings),
  };
}

test("it serves the built page and nothing else, to its own name and origin only", async () => {
  const { fetch, server, url } = await serve();
  expect(await fetch("/")).toBe("The page");
  for (const address of ["/../package.json", "/%2e%2e/main/index.js", "/gm/index.html", "//"])
    expect(await fetch(address)).toBe(404);
  expect(await fetch("/", { host: `elsewhere.example:${server.port}` })).toBe(403);
  expect(await fetch("/", { origin: "http://elsewhere.example" })).toBe(403);
  for (const origin of ["http://elsewhere.example", undefined])
    await expect(once(new WebSocket(`${url}/socket`, { origin }), "open")).rejects.toThrow();
});

test("one who is not admitted gets the heroes' names and nothing else, and can do nothing", async () => {
  const { game, seating, connect, settled } = await serve();
  const stranger = await connect("a guess");
  for (const message of [
    { type: "join", hero: "r" },
    { type: "tap", at: { x: 1.5, y: 0.5 } },
    { type: "confirm", id: 1 },
  ])
    stranger.say(message);
  game.run({ type: "damage", tokens: ["A"], amount: 1 });
  seating.refreshSoon();
  await settled(stranger);
  const party = ["A", "B"].map((id) => ({ id, name: id, colour: expect.any(String) }));
  expect(stranger.heard).toEqual([
    { type: "key", key: expect.stringMatching(/^[\w-]{43}$/) },
    { type: "view", isWhole: true, parts: { seat: "none", party, asking: null } },
    { type: "pong" },
  ]);
  expect([seating.status.joining, game.session.log().length]).toEqual([[], 1]);
});

test("each seat gets only the pictures that it may see", async () => {
  const { game, seating, fetch, connect, admitted } = await serve();
  seating.ground = { version: 7, rect: { x: 0, y: 0, width: 9, height: 9 } };
  const [player, display, stranger] = [await admitted("A"), await admitted(), await connect()];
  const addresses = [
    ...["face-A", "face-r", "face-s", "map", "given", "kept"].map((id) => `/pictures/${id}/0/0/0`),
    "/ground/7",
  ];
  const allowed = async ({ key }) => {
    const answers = await Promise.all(addresses.map((address) => fetch(`${address}?key=${key}`)));
    return addresses.filter((_, index) => answers[index] !== 404).map((address) => address.split("/")[2]);
  };
  expect(await allowed(player)).toEqual(["face-A", "face-r", "given", "7"]);
  expect([await allowed(display), await allowed(stranger)]).toEqual([[], []]);
  game.table.show(undefined);
  expect(await allowed(player)).toEqual(["face-A", "given"]);
});

test("a display is sent frames and no view, and only the latest once it has drawn the last", async () => {
  const { seating, tv, admitted, settled } = await serve();
  const display = await admitted();
  for (const number of [2, 3]) {
    tv.frame = new Uint8Array([number]);
    seating.showFrame();
  }
  display.say({ type: "drawn" });
  display.say({ type: "drawn" });
  await settled(display);
  expect(display.heard.flatMap(({ frame }) => frame ?? [])).toEqual([1, 3]);
  expect(display.view).toEqual({ seat: "display", asking: null });
});

test("a phone comes back to its card with its key, until the GM removes it", async () => {
  const { seating, connect, admitted, saved } = await serve();
  const phone = await admitted("A");
  phone.say({ type: "tap", at: { x: 1.5, y: 0.5 } });
  await expect.poll(() => phone.view.card?.title).toBe("Attack: r");
  phone.socket.terminate();
  const again = await connect(phone.key);
  expect(again.view.card).toEqual(phone.view.card);
  expect(saved()).not.toContain(phone.key);

  seating.remove(idOfKey(phone.key));
  await expect.poll(() => Object.keys(again.view)).toEqual(["seat", "party", "asking"]);
});

test("what is malformed, too long or too frequent costs only its own socket", async () => {
  const { game, connect, admitted, settled } = await serve();
  const [phone, neighbour] = [await admitted("A"), await admitted("B")];
  const { state } = game;
  const junk = fc.oneof(
    fc.json(),
    fc.uint8Array(),
    fc
      .record({
        type: fc.constantFrom("tap", "confirm", "answer", "join", "__proto__"),
        force: fc.jsonValue(),
      })
      .map(JSON.stringify),
  );
  const floods = [["x".repeat(1_000_000)], Array(500).fill('{"type":"cancel"}')];
  for (const messages of [
    ...(await fc.sample(junk, { seed: 1, numRuns: 25 })).map((each) => [each]),
    ...floods,
  ]) {
    const { socket } = await connect(phone.key);
    socket.on("error", () => {});
    const closed = new Promise((resolve) => socket.on("close", resolve));
    for (const message of messages) socket.send(message);
    await closed;
  }
  await settled(neighbour);
  expect(game.state).toBe(state);
});

test("a crowd at the door is limited, and keeps no player out", async () => {
  const { seating, connect, admitted, settled } = await serve();
  const phone = await admitted("A");
  for (let count = 0; count < 24; count++) {
    const stranger = await connect();
    stranger.say({ type: "join", hero: "B" });
    await settled(stranger);
  }
  expect(seating.status.joining).toHaveLength(16);
  expect((await connect(phone.key)).view.seat).toBe("player");
});

test("a phone that reads nothing is owed only its latest view", async () => {
  const { game, seating, admitted } = await serve();
  const phone = await admitted("A");
  phone.socket.pause();
  const send = vi.spyOn(WebSocket.prototype, "send");
  onTestFinished(() => send.mockRestore());
  for (let step = 0; step < 400; step++) {
    game.run({ type: "editCharacter", character: "A", changes: { notes: `${step} `.padEnd(99_000, "x") } });
    seating.refreshSoon();
    await new Promise(setImmediate);
  }
  expect(send.mock.calls.length).toBeLessThan(300);
  phone.socket.resume();
  await expect.poll(() => phone.view.sheet.notes.slice(0, 3), { timeout: 20_000 }).toBe("399");
});

test("a port in use and a missing network each get a clear message", async () => {
  const { server, options } = await serve();
  await expect(listen({ ...LOOPBACK, port: server.port }, options)).rejects.toThrow(
    `is using port ${server.port}.`,
  );
  await expect(listen({}, options, [])).rejects.toThrow("This computer is on no network");
});
