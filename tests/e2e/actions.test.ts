import path from "node:path";
import { createCampaignFile } from "../../main/storage/open";
import { offersFor } from "../../rules/engine/actions/offers";
import { gameNamed } from "../../rules/games";
import * as d20 from "../../rules/games/dynamic/testing";
import * as twoD6 from "../../rules/games/martial/testing";
import { expect, test } from "./support";
import { give } from "./support/features";
import { Hands } from "./support/hands";

const SHIELDED = { A: { armor: [{ name: "Shield", kind: "shield", bonus: 2 }] } };

const duel = (up = "A") => twoD6.stage("B A r", { rules: twoD6.EVERYTHING }).turnOf(up);
const hold = (holder, held) =>
  duel(holder)
    .act(holder, "grapple", held, { dice: [6, 5] })
    .turnOf("A");

const bout = (sheets = {}) => d20.stage("B A r", { rules: ["injury"], sheets });
const injured = () => bout().attack("r", "A", { dice: [18, 1, 6] });
const revived = () => d20.harm(bout(), "A", 30).run({ type: "heal", tokens: ["A"], amount: 5 });

/** For actions of every shape: a scene in which A can take it, its target, the dice to type, and what the log then says. */
const SCENES = {
  martial: {
    attack: [duel(), "r", "6 5", "A hits r"],
    "drop-prone": [duel(), "", "", "A drops prone"],
    "pick-up": [duel().act("A", "drop-weapon").turnOf("A"), "", "", "A picks up"],
    run: [duel(), "", "", "A runs"],
    help: [duel(), "B", "", "helped"],
    flee: [duel(), "", "", "A flees"],
    "stand-up": [duel().run(twoD6.mark("A", "prone")), "", "", "A stands"],
    defend: [duel(), "", "", "A defends"],
    aim: [duel(), "r", "", "A aims at r"],
    feint: [duel(), "r", "6 5", "A wrong-foots r"],
    counter: [duel(), "r", "", "A is on guard against r"],
    grapple: [duel(), "r", "6 5", "A grabs r"],
    escape: [hold("r", "A"), "", "6 5", "A breaks free"],
    drag: [hold("A", "r"), "", "6 5", "drag"],
    "let-go": [hold("A", "r"), "", "", "A lets go"],
    "feature:Ember bolt": [give(duel(), "A", "Ember bolt"), "r", "6 5", "with ember bolt"],
    "feature:Knit flesh": [give(duel(), "A", "Knit flesh"), "B", "", "A casts Knit flesh on B"],
    ready: [duel(), "", "", "A is ready"],
  },
  dynamic: {
    strike: [bout().turnOf("A"), "r", "n10", "A hits r"],
    "reaction-strike": [bout().turnOf("r"), "r", "n10", "A hits r"],
    "sudden-charge": [bout().turnOf("A"), "", "", "A charges"],
    trip: [bout().turnOf("A"), "r", "n12", "r is prone"],
    grapple: [bout().turnOf("A"), "r", "n12", "r is grabbed"],
    escape: [d20.mark(bout().turnOf("A"), "A", "grabbed"), "", "n16", "a success"],
    "pick-up": [revived(), "", "", "A picks up"],
    stand: [revived(), "", "", "A stands up"],
    "raise-shield": [bout(SHIELDED).turnOf("A"), "", "", "A raises a shield"],
    "take-cover": [bout().turnOf("A"), "", "", "A takes cover"],
    "feature:Dread": [give(bout().turnOf("A"), "A", "Dread"), "r", "n3", "r fails the save"],
    "stock:Flames": [bout(), "", "n3", "A fails the save"],
    "first-aid": [d20.harm(bout(), "B", 30).turnOf("A"), "B", "n17", "B is stable"],
    "treat-wounds": [d20.harm(bout(), "B", 20), "B", "n16", "B regains"],
    "treat-injury": [injured(), "A", "n16", "has +2"],
    "feature:Restore": [give(injured(), "A", "Restore"), "A", "", "A checks for cut calf"],
  },
};

for (const [id, scenes] of Object.entries(SCENES)) {
  const game = gameNamed(id);

  test(`the actions of ${game.title} are on the list, and can be taken from it`, async ({
    launch,
    folder,
  }) => {
    const riposte = await launch();
    const { page } = riposte;
    const gm = new Hands(riposte);

    for (const [action, [scene, target, dice, outcome]] of Object.entries(scenes)) {
      await test.step(action, async () => {
        const file = path.join(folder, `${action.replace(":", " ")}.riposte`);
        createCampaignFile(file, scene.state);
        await riposte.call("files.open", file);

        await gm.click(page.getByRole("region", { name: "Turn order" }).getByRole("button", { name: /^A / }));
        await gm.click("More");
        const titles = offersFor(scene.state, scene.get("A")).map((offer) => offer.action.title);
        expect(await page.locator(".entry b").allTextContents()).toEqual(expect.arrayContaining(titles));
        await gm.enter(scene.offer("A", action).action.title);
        if (target) await gm.clickToken(target);
        if (dice) await gm.enter(dice);
        else if (await gm.card.isVisible()) await gm.press("Enter");
        await gm.settleQuestions();
        await expect(gm.log).toContainText(outcome);
      });
    }
  });
}
