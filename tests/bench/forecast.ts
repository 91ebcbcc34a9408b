import type { Command } from "../../rules/commands";
import { combatantsIn } from "../../rules/engine/core/combatant";
import { campaignOf } from "../../rules/records/lookup";
import { Riposte } from "../e2e/support/riposte";
import { median, ms, type Reading } from "./timing";

const CHANGES = 12;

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

/** A foe of the first sample is shifted to and fro, each time in the middle of the forecast before. */
export async function forecastFirstMs(folder: string): Promise<Reading> {
  const riposte = await new Riposte(folder).start();
  try {
    const { page } = riposte;
    const state = await riposte.state();
    const foe = combatantsIn(state, campaignOf(state).encounter).findLast(({ side }) => side === "foes")!;
    await page.getByRole("button", { name: "Forecast" }).click();
    await page.getByText(/From \d{3} fights/).waitFor();
    const samples = [];
    for (let change = 0; change < CHANGES; change++) {
      const by = { x: change % 2 === 0 ? 1 : -1, y: 0 };
      samples.push(
        await page.evaluate(timeChange, { type: "shiftTokens", tokens: [foe.id], by } satisfies Command),
      );
      await page.waitForTimeout(400);
    }
    const detail = `the slowest of ${CHANGES} changes; median ${ms(median(samples))}`;
    return { value: Math.max(...samples), detail };
  } finally {
    await riposte.quit();
  }
}
