import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, globSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { WebSocket } from "ws";
import { appEnvironment, sandboxFlags } from "../../build/setup/electron.js";
import { expect, test } from "./support";
import { PLAYERS } from "./support/phones";

test.describe.configure({ timeout: 900_000 });

const PACKAGED_PROGRAM = {
  linux: "linux*-unpacked/riposte",
  win32: "win*-unpacked/Riposte.exe",
  darwin: "mac*/Riposte.app/Contents/MacOS/Riposte",
};

async function shell(command, cwd = ".") {
  const { stdout } = await promisify(exec)(command, { cwd, env: appEnvironment(), maxBuffer: 1 << 26 });
  return stdout;
}

async function expectTableServes(address) {
  expect(await (await fetch(`http://${address}/`)).text()).toContain("Use this screen as the TV");
  const socket = new WebSocket(`ws://${address}/socket`, { origin: `http://${address}` });
  await once(socket, "open");
  // `ws` unmasks a long message with other code than a short one.
  socket.send(JSON.stringify({ type: "hello", key: "x".repeat(90) }));
  expect(String(await once(socket, "message"))).toContain('"type":"key"');
  socket.close();
}

/** The packaged app's fuses shut out Playwright's Electron driver, so this looks in as at a browser. */
async function expectItRuns(command, folder) {
  const userData = path.join(folder, "user-data");
  const line = `${command} ${PLAYERS.join(" ")} --remote-debugging-port=0 --user-data-dir="${userData}"`;
  const child = spawn(line, {
    shell: true,
    cwd: folder,
    env: appEnvironment(),
    stdio: ["ignore", "pipe", "pipe"],
  });
  const ended = once(child, "exit");
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  const address = await new Promise((resolve, reject) => {
    let said = "";
    child.stderr.on("data", (text) => {
      said += text;
      const found = said.match(/listening on (ws:\S+)\s/);
      if (found) resolve(found[1]);
    });
    ended.then(() => reject(new Error(said)));
  });

  const [context] = (await chromium.connectOverCDP(address)).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent("page"));
  try {
    await expect(page.locator("canvas").first()).toBeVisible({ timeout: 60_000 });
    const tableAddress = await page.locator(".invitation strong").innerText();
    await expect.poll(() => printed).toContain(`http://${tableAddress}\n`);
    await expectTableServes(tableAddress);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Forecast" }).click();
    await expect(page.getByText(/From \d+ fights/)).toBeVisible({ timeout: 60_000 });
    await page.getByRole("button", { name: "Forecast" }).click();
    await page.keyboard.press("]");
    await page.getByRole("button", { name: /^Roll/ }).click({ timeout: 30_000 });
    await expect(page.getByRole("log")).toContainText(/Brannoc (critically )?(hits|misses)/);
    await page.getByRole("button", { name: /^Campaign:/ }).click();
    await page.getByRole("button", { name: "Backups…" }).click();
    // There are two if the first timed backup came before the attack.
    await expect(page.getByRole("button", { name: /^Restore/ }).first()).toBeVisible();
  } finally {
    await page.evaluate(() => void setTimeout(window.close));
  }
  expect(await ended).toEqual([0, null]);
  expect(readdirSync(path.join(userData, "Campaigns"))).toEqual(["Sample.riposte"]);
  expect(JSON.parse(await shell(`${command} --forecast --fights 5 --json`, folder))).toMatchObject({
    fights: 5,
  });
}

async function expectItInstalls(source, folder) {
  const home = path.join(folder, "home");
  mkdirSync(home);
  writeFileSync(path.join(home, "package.json"), "{}");
  await shell(`npm install --prefer-offline "${source}"`, home);
  await expectItRuns("npx --no -- riposte", home);
}

test("the packaged app runs from outside the checkout", async ({ folder }) => {
  await shell(`npm run package -- --dir "-c.directories.output=${folder}"`);
  const [program] = globSync(PACKAGED_PROGRAM[process.platform], { cwd: folder });
  await expectItRuns([`"${path.join(folder, program)}"`, ...sandboxFlags].join(" "), folder);
});

test("the file from `npm pack` installs a riposte command", async ({ folder }) => {
  await shell(`npm pack --ignore-scripts --pack-destination "${folder}"`);
  const [archive] = globSync("*.tgz", { cwd: folder });
  await expectItInstalls(path.join(folder, archive), folder);
});

test("a git URL installs a riposte command", async ({ folder }) => {
  test.skip(!existsSync(".git"), "This is not a git checkout.");
  // A repository of the files as they are now, committed or not.
  const repository = path.join(folder, "riposte.git");
  const files = (await shell("git ls-files -z --cached --others --exclude-standard")).split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, path.join(repository, file));
  const commit =
    "git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Test";
  await shell(`git init -q && git add -A && ${commit}`, repository);
  await expectItInstalls(`git+${pathToFileURL(repository)}`, folder);
});
