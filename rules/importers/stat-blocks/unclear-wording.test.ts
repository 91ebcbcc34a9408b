// Sentences that are easy to take for something that they do not say.
import { expect, test } from "vitest";
import { byHandOf } from "../../games/classic/library/by-hand";
import { hpOf } from "../../games/classic/testing";
import {
  action,
  against,
  bruteWith,
  CLAW,
  hit,
  multiattack,
  reaction,
  trait,
  wholly,
  wound,
} from "./playing";

const SAVE = "The target must succeed on a DC 11 Strength save";
const BURNS = "Each creature in the area must succeed on a DC 11 Dexterity save or take 3 fire damage.";
const claw = (text) => ["Actions", text];

test.each([
  [trait, "The brute can breathe cinders over its foes."],
  [trait, "The brute can tunnel through mud, and it doesn't provoke opportunity attacks there."],
  [trait, "The brute can communicate with eels, and sets them on a foe as a bonus action."],
  [trait, "The brute always goes first."],
  [trait, "If the brute is in sunlight, it shrivels away."],
  [trait, "When the brute dies, it becomes a wisp with 9 hit points, and returns to the bog after 2 days."],
  [hit, `${SAVE} or take 2 cold damage. It is also knocked prone.`],
  [hit, "If the target is undead, it takes an extra 2 fire damage. It also falls prone."],
  [hit, "The target is pushed 5 feet and knocked prone if it is Small or smaller."],
  [hit, "The brute gains a +1 bonus to AC, and the target is deafened until the end of its next turn."],
  [hit, "The target must make a DC 11 Strength save. The target takes 2 cold damage."],
  [hit, "The target is grappled (escape DC 11), and the brute can't use the same claw on another target."],
  [hit, "If the target is prone, it is stunned. Otherwise, its speed is 0 until the end of its next turn."],
  [hit, "The target is grappled (escape DC 11), and the brute can't use this claw on another target."],
  [reaction, "When the brute is hit by an attack, it must succeed on a DC 11 Wisdom save or be stunned."],
  [reaction, "When a creature hits the brute with an attack, it turns invisible for 1 minute."],
  [action, `The brute glides down a 20-foot line. ${BURNS}`],
  [action, `The brute conjures a 10-foot-radius ball of embers. ${BURNS}`],
  [action, `The brute spits embers in a 15-foot cone or a 30-foot line. ${BURNS}`],
  [action, `The brute sheds embers in a 10-foot radius. ${BURNS} The cloud lingers for 1 minute.`],
  [multiattack, "The brute makes two attacks. It can make one bite attack."],
  [multiattack, "The brute makes three claw attacks. It can replace two attacks with Bite."],
  [claw, CLAW.replace("Melee", "The brute can do this only in the air. Melee")],
  [claw, CLAW.replace("damage.", "damage, or 9 (2d6 + 2) cold damage if the target is prone.")],
])("what is unclear is left by hand (%#)", (entries, text) => {
  expect(byHandOf(bruteWith(...entries(text)).profile)).toHaveLength(1);
});

test("healing for creatures of its choice goes to its friends", () => {
  const text = "At the start of its turn, each creature of its choice within 10 feet regains 3 hit points.";
  const fight = against("A r s", trait(text)).run(wound("A", 4)).run(wound("s", 4));
  const [foe, friend] = [hpOf(fight, "A"), hpOf(fight, "s")];
  fight.turnOf("r");
  expect([hpOf(fight, "A"), hpOf(fight, "s")]).toEqual([foe, friend + 3]);
});

test("a helpful aura is for its friends, and it is the bearer who must be able to act", () => {
  const text =
    "Creatures of its choice within 10 feet have advantage on saves. It can't use this trait if it is incapacitated.";
  expect(wholly(trait(text)).features[0]?.passives).toEqual([
    { kind: "advantage", to: ["save"], aura: { whom: "friends", feet: 10 } },
  ]);
});

test("what follows “half on a success” befalls those who saved too", () => {
  const text = `${SAVE}, taking 4 cold damage on a failure, or half on a success, and must succeed on a DC 11 Wisdom save or be deafened.`;
  const steps = wholly(hit(text)).sheet.weapons[0]?.features?.[0]?.triggers?.[0]?.steps;
  expect(steps?.map(({ kind }) => kind)).toEqual(["save", "save"]);
});

test("a second sentence that spells out a multiattack adds nothing to it", () => {
  const text = "The brute makes three attacks. It makes two with its claws and one with its bite.";
  expect(wholly(multiattack(text)).sheet.multiattack).toBe(3);
});

test("an attack on “a prone creature” is on no other", () => {
  const fight = against("A r", claw(CLAW.replace("one target", "a prone creature"))).turnOf("r");
  expect(() => fight.attack("r", "A", { dice: [15, 1] })).toThrow();
});

test("a weapon for two hands keeps its other dice", () => {
  const dice =
    "damage, or 5 (1d6 + 2) slashing damage if used with two hands, or 7 (2d4 + 2) slashing damage if the target is prone.";
  expect(wholly(claw(CLAW.replace("damage.", dice))).sheet.weapons[0]).toMatchObject({
    versatile: true,
    features: [{ passives: expect.arrayContaining([expect.objectContaining({ kind: "weapon-dice" })]) }],
  });
});

test("a response that is played is not left by hand as well", () => {
  const played = "Trigger: The brute takes damage. Response: The brute gains 4 Temporary Hit Points.";
  const unclear = "It swaps 3 dice with the attacker.";
  const { profile } = bruteWith("Actions", CLAW, "Bonus Actions", `Deed. ${played} ${unclear}`);
  expect(profile.features[0].triggers[0].steps).toMatchObject([{ kind: "heal" }, { text: unclear }]);
});
