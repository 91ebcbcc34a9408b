import path from "node:path";
import { createCampaignFile } from "../../main/storage/open";
import type { Command } from "../../rules/commands";
import { combatantsIn } from "../../rules/engine/core/combatant";
import type { Game } from "../../rules/engine/core/game";
import { games } from "../../rules/games";
import { campaignOf } from "../../rules/records/lookup";
import { sampleCampaign } from "../../rules/samples";
import { Riposte } from "../e2e/support/riposte";
import { ms, type Reading, worstOf } from "./timing";

const CHANGES = 4;

/** Runs in the page: from sending a change until the frame after its first figures. */
function timeChange(command: Command): Promise<number> {
  const figures = document.querySelector(".forecast > .stack")!;
  const start = performance.now();
  return new Promise((tell) => {
    const observer = new MutationObserver(() => {
      if (figures.hasAttribute("inert")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => tell(performance.now() - start)));
    });
    observer.observe(figures, { attributeFilter: ["inert"] });
    Reflect.get(window, "riposte").call("campaign.submit", { command });
  });
}

/** A foe of a game’s sample is shifted to and fro, each time in the middle of the forecast before. */
async function firstFiguresIn(folder: string, game: Game): Promise<Reading> {
  const file = path.join(folder, `${game.id}.riposte`);
  createCampaignFile(file, sampleCampaign(game.id));
  const riposte = await new Riposte(path.join(folder, game.id)).start({ args: [file] });
  try {
    const { page } = riposte;
    const state = await riposte.state();
    const foe = combatantsIn(state, campaignOf(state).encounter).findLast(({ side }) => side === "foes")!;
    await page.getByRole("button", { name: "Forecast" }).click();
    await page.getByText(/From \d{3} fights/).waitFor({ timeout: 120_000 });
    const samples = [];
    for (let change = 0; change < CHANGES; change++) {
      const by = { x: change % 2 === 0 ? 1 : -1, y: 0 };
      samples.push(
        await page.evaluate(timeChange, { type: "shiftTokens", tokens: [foe.id], by } satisfies Command),
      );
      await page.waitForTimeout(400);
    }
    const detail = `${ms(Math.max(...samples))} in ${game.title}`;
    return { value: Math.max(...samples), detail };
  } finally {
    await riposte.quit();
  }
}

export async function forecastFirstMs(folder: string): Promise<Reading> {
  const readings: Reading[] = [];
  for (const game of games) readings.push(await firstFiguresIn(folder, game));
  return worstOf(readings);
}
