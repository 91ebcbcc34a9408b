import path from "node:path";
import { SPELLS } from "../../assets/martial/spells";
import { createCampaignFile } from "../../main/storage/open";
import * as d20 from "../../rules/dynamic/testing";
import { gameNamed } from "../../rules/games";
import * as twoD6 from "../../rules/martial/testing";
import { expect, test } from "./support";
import { Hands } from "./support/hands";

const CASTER = { A: { spells: [SPELLS.emberBolt, SPELLS.knitFlesh] } };
const SHIELDED = { A: { armor: [{ name: "Shield", kind: "shield", bonus: 2 }] } };

const duel = (up = "A", sheets = {}) => twoD6.stage("A r", { rules: twoD6.EVERYTHING, sheets }).turnOf(up);
const hold = (holder, held) =>
  duel(holder)
    .act(holder, "grapple", held, { dice: [6, 5] })
    .turnOf("A");

const bout = (sheets = {}) => d20.stage("B A r", { rules: ["injury"], sheets });
const injured = () => bout().attack("r", "A", { dice: [18, 1, 6] });
const revived = () => d20.harm(bout(), "A", 30).run({ type: "heal", tokens: ["A"], amount: 5 });

/** For each action: a scene in which A can take it, its target, the dice to type, and what the log then says. */
const SCENES = {
  martial: {
    attack: [duel(), "r", "65", "A hits r"],
    "drop-prone": [duel(), "", "", "A drops prone"],
    "pick-up": [duel().run(twoD6.mark("A", "disarmed")), "", "", "A is armed again"],
    "stand-up": [duel().run(twoD6.mark("A", "prone")), "", "", "A stands"],
    defend: [duel(), "", "", "A defends"],
    aim: [duel(), "r", "", "A aims at r"],
    feint: [duel(), "r", "65", "A wrong-foots r"],
    counter: [duel(), "r", "", "A is on guard against r"],
    grapple: [duel(), "r", "65", "A grabs r"],
    escape: [hold("r", "A"), "", "65", "A breaks free"],
    drag: [hold("A", "r"), "", "65", "drag"],
    "let-go": [hold("A", "r"), "", "", "A lets go"],
    cast: [duel("A", CASTER), "r", "65", "with ember bolt"],
    "cast-healing": [duel("A", CASTER).run(twoD6.damage("A", 2)), "A", "", "with knit flesh"],
    ready: [duel(), "", "", "A is ready"],
  },
  dynamic: {
    strike: [bout().turnOf("A"), "r", "10", "A hits r"],
    "reaction-strike": [bout().turnOf("r"), "r", "10", "A hits r"],
    "sudden-charge": [bout().turnOf("A"), "", "", "A charges"],
    trip: [bout().turnOf("A"), "r", "12", "r is prone"],
    grapple: [bout().turnOf("A"), "r", "12", "r is grabbed"],
    escape: [d20.mark(bout().turnOf("A"), "A", "grabbed"), "", "16", "a success"],
    "pick-up": [revived(), "", "", "A picks up the Sword"],
    stand: [revived(), "", "", "A stands up"],
    "raise-shield": [bout(SHIELDED).turnOf("A"), "", "", "A raises a shield"],
    "take-cover": [bout().turnOf("A"), "", "", "A takes cover"],
    spell: [bout().turnOf("A"), "r", "9", "r rolls Reflex: 9 against DC 15"],
    hazard: [bout(), "", "9", "A rolls Reflex: 9 against DC 15"],
    "first-aid": [d20.harm(bout(), "B", 30).turnOf("A"), "B", "17", "B is stable"],
    "treat-wounds": [d20.harm(bout(), "B", 20), "B", "16", "B regains"],
    "treat-injury": [injured(), "A", "16", "has +2"],
    restore: [injured(), "A", "", "A checks for cut calf"],
  },
};

for (const [id, scenes] of Object.entries(SCENES)) {
  const game = gameNamed(id);

  test(`every action of ${game.title} can be taken in the window`, async ({ launch, folder }) => {
    const riposte = await launch();
    const gm = new Hands(riposte);
    const actions = game.rules.flatMap((rule) => rule.actions ?? []);
    expect(Object.keys(scenes).sort()).toEqual(actions.map((action) => action.id).sort());

    for (const action of actions) {
      await test.step(action.title, async () => {
        const [{ state }, target, dice, outcome] = scenes[action.id];
        const file = path.join(folder, `${action.id}.riposte`);
        createCampaignFile(file, state);
        await riposte.call("files.open", file);

        await gm.click(
          riposte.page.getByRole("region", { name: "Turn order" }).getByRole("button", { name: /^A / }),
        );
        await gm.click(action.title);
        if (target) await gm.clickToken(target);
        if (dice) await gm.enter(dice);
        else if (target) await gm.press("Enter");
        await gm.settleQuestions();
        await expect(gm.log).toContainText(outcome);
      });
    }
  });
}
