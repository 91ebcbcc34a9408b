import type { Locator } from "@playwright/test";
import { type Combatant, combatantOf } from "../../../rules/engine/core/combatant";
import type { Cell } from "../../../rules/geometry";
import { campaignOf } from "../../../rules/records/lookup";
import { cellOnScreen, combatantNamed, dragOnMap, tokenAt } from "./map";
import type { Riposte } from "./riposte";

/** The GM's mouse and keys. Each click, drag, key, or short number with its Enter counts as one input. */
export class Hands {
  private inputs = 0;

  constructor(private readonly riposte: Riposte) {}

  get card(): Locator {
    return this.riposte.page.getByRole("region", { name: "Attack card" });
  }

  get question(): Locator {
    return this.riposte.page.getByRole("region", { name: "Question" });
  }

  get log(): Locator {
    return this.riposte.page.getByRole("log");
  }

  get rulings(): Locator {
    return this.riposte.page.getByRole("status", { name: "Rulings" });
  }

  button(name: string | RegExp): Locator {
    return this.riposte.page.getByRole("button", { name, exact: true });
  }

  async count(task: () => Promise<unknown>): Promise<number> {
    const before = this.inputs;
    await task();
    return this.inputs - before;
  }

  click(what: Locator | string): Promise<void> {
    return this.input(() => (typeof what === "string" ? this.button(what) : what).click());
  }

  press(key: string): Promise<void> {
    return this.input(() => this.riposte.page.keyboard.press(key));
  }

  enter(number: string): Promise<void> {
    return this.input(async () => {
      await this.riposte.page.locator("input:focus").waitFor();
      await this.riposte.page.keyboard.type(number);
      await this.riposte.page.keyboard.press("Enter");
    });
  }

  /** A word or a short number, without Enter. */
  type(text: string): Promise<void> {
    return this.input(() => this.riposte.page.keyboard.type(text));
  }

  /** Two inputs: opens the list, and takes the first thing that this text finds. */
  async find(text: string): Promise<void> {
    await this.press("/");
    await this.enter(text);
  }

  async pointAt(name: string): Promise<void> {
    const { x, y } = await tokenAt(this.riposte, name);
    await this.riposte.page.mouse.move(x, y);
  }

  async clickToken(name: string, button: "left" | "right" = "left"): Promise<void> {
    const { x, y } = await tokenAt(this.riposte, name);
    await this.input(() => this.riposte.page.mouse.click(x, y, { button }));
  }

  async clickCell(cell: Cell): Promise<void> {
    const { x, y } = await cellOnScreen(this.riposte, cell);
    await this.input(() => this.riposte.page.mouse.click(x, y));
  }

  async drag(name: string, to: Cell, beforeDrop?: () => Promise<unknown>): Promise<void> {
    const [from, end] = [await tokenAt(this.riposte, name), await cellOnScreen(this.riposte, to)];
    await this.input(() => dragOnMap(this.riposte.page, from, end, beforeDrop));
  }

  /** Takes the likely answer, or the app's dice, until no question is left. */
  async settleQuestions(): Promise<void> {
    while ((await this.riposte.campaign()).pending) await this.press("Enter");
  }

  who(name: string): Promise<Combatant> {
    return combatantNamed(this.riposte, name);
  }

  async fight() {
    const state = await this.riposte.state();
    const fight = state.fights.get(campaignOf(state).encounter);
    return fight && { ...fight, up: fight.acting.map((token) => combatantOf(state, token).name) };
  }

  private async input(give: () => Promise<void>): Promise<void> {
    this.inputs += 1;
    await give();
    // Calls are answered in order, so after this one the window shows whatever the input did.
    await this.riposte.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.riposte.campaign();
  }
}
