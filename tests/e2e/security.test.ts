import { once } from "node:events";
import { createServer } from "node:http";
import { skirmish } from "../fixtures/skirmish";
import { expect, test } from "./support";

test("malformed and misdirected messages are refused without harm", async ({ launch }) => {
  const riposte = await launch({ state: skirmish() });
  const before = await riposte.campaign();

  for (const [name, payload] of [
    ["no.such.call", {}],
    ["constructor", {}],
    [42, undefined],
    ["campaign.undo", "extra"],
    ["campaign.submit", null],
    ["campaign.submit", { command: "move" }],
    ["campaign.submit", { command: { type: "move" }, answers: "six" }],
    ["files.create", { name: "", game: 3 }],
  ]) {
    await expect(riposte.call(name, payload)).rejects.toThrow("not understood");
  }
  for (const command of [{ type: "toString" }, { type: "move", token: "nobody", to: { x: Number.NaN } }]) {
    expect((await riposte.call("campaign.submit", { command })).kind).toBe("refused");
  }
  const elsewhere = { file: before.file, backup: "../../../Test.riposte" };
  await expect(riposte.call("files.restore", elsewhere)).rejects.toThrow("no longer there");

  // A window that has the GM's own preload, and is still not the GM's.
  const answer = await riposte.app.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/gm.cjs`;
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL("about:blank");
    const reply = await stranger.webContents.executeJavaScript(
      `riposte.call("campaign.submit", { command: { type: "editCampaign", name: "Theirs" } }).catch((e) => e.message)`,
    );
    stranger.destroy();
    return reply;
  });
  expect(answer).toBe("This window may not ask for that.");
  expect(await riposte.campaign()).toEqual(before);
});

test("a page has no Node, no network, no new windows and nowhere else to go", async ({ launch }) => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const riposte = await launch({ state: skirmish() });

  const found = await riposte.page.evaluate(async (address) => {
    const fetched = await fetch(address).then(Boolean, () => false);
    const opened = window.open(address) !== null;
    location.href = address;
    return { node: typeof require + typeof process, fetched, opened };
  }, url);
  expect(found).toEqual({ node: "undefinedundefined", fetched: false, opened: false });

  // Beneath the pages' own policy, the session refuses too.
  const sessionFetch = ({ net }, address) => net.fetch(address).then(Boolean, (error) => error.message);
  expect(await riposte.app.evaluate(sessionFetch, url)).toContain("BLOCKED");
  expect(await riposte.page.evaluate(() => location.href)).toBe("riposte://app/gm/index.html");
  expect(requests).toEqual([]);
  expect(riposte.errors.splice(0).join()).toContain("Content Security Policy");
  server.close();
});
