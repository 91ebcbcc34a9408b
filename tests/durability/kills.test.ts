import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { beforeAll, expect, test } from "vitest";
import { bundleProgram } from "../../build/setup/bundle.js";
import { openCampaignFile } from "../../main/storage/open";
import { open, skirmishFile } from "../fixtures/files";
import { revisionOf, takeNextStep } from "./next-step";

let writer;
beforeAll(async () => {
  writer = await bundleProgram("tests/durability/writer.ts", "writer");
}, 120_000);

/** The last revision that the writer showed before it ended. */
async function lastShown(child, onCommit = (_count) => {}) {
  const shown = [];
  for await (const line of createInterface(child.stdout)) onCommit(shown.push(Number(line)));
  return shown.at(-1);
}

/** Holds the file against a twin that was never disturbed, and returns what it found. */
function expectNothingLost(file, twin, shown) {
  const found = openCampaignFile(file);
  // A commit may land without having been shown; never the other way round.
  expect([shown, shown + 1]).toContain(revisionOf(found));
  while (revisionOf(twin) < revisionOf(found)) takeNextStep(twin);
  expect(found.state).toEqual(twin.state);
  const history = (campaign) => ({
    ...campaign.snapshot(),
    file: "",
    identity: "",
    rows: [],
    lastTry: undefined,
  });
  expect(history(found)).toEqual(history(twin));
  expect(found.connection.db.pragma("integrity_check", { simple: true })).toBe("ok");
  found.close();
  return found;
}

function undisturbedTwin() {
  const twin = open(skirmishFile().file);
  twin.connection.db.pragma("synchronous = OFF");
  return twin;
}

test("100 kills of a process that is writing lose nothing that it had shown", {
  timeout: 600_000,
}, async () => {
  async function killRepeatedly(seed, kills) {
    const generator = xoroshiro128plus(seed);
    const { file } = skirmishFile();
    const twin = undisturbedTwin();
    let questionsPending = 0;
    for (let kill = 0; kill < kills; kill++) {
      const [commits, delay] = [uniformInt(generator, 1, 14), uniformInt(generator, 0, 3)];
      const child = spawn(process.execPath, [writer, file], { stdio: ["ignore", "pipe", "inherit"] });
      const shown = await lastShown(child, (count) => {
        if (count === commits) setTimeout(() => child.kill("SIGKILL"), delay);
      });
      expect(child.killed).toBe(true);
      if (expectNothingLost(file, twin, shown).pending) questionsPending++;
    }
    return questionsPending;
  }
  const [some, more] = await Promise.all([killRepeatedly(1, 50), killRepeatedly(2, 50)]);
  expect(some + more).toBeGreaterThan(0);
});

test.skipIf(process.platform === "win32")(
  "a disk that takes no more is reported, and loses nothing",
  async () => {
    const { file } = skirmishFile();
    const capped = 'trap "" XFSZ; ulimit -f 400; exec "$@"';
    const child = spawn("sh", ["-c", capped, "sh", process.execPath, writer, file]);
    const [shown, complaint] = await Promise.all([lastShown(child), text(child.stderr)]);
    expect(complaint).toContain("“Night.riposte” could not be written: the disk is full");
    expectNothingLost(file, undisturbedTwin(), shown);
    expect(revisionOf(open(file))).toBe(shown);
  },
);
