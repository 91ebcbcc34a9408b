import { expect, test } from "vitest";
import { move, stage } from "../../../games/martial/testing";

const rules = ["hit-locations"];
const struck = (location, intent, picks = []) =>
  stage("A r", { rules }).attack("A", "r", { choices: { location, intent }, dice: [5, 6, 1], picks });

test.each([
  ["body", 1],
  ["arm", -1],
  ["leg", -1],
  ["hand", -2],
  ["foot", -2],
  ["head", -2],
])("a blow at the %s is at %i", (location, bonus) => {
  expect(stage("A r", { rules }).preview("A", "r", { choices: { location } }).check.bonus).toBe(bonus);
});

test("each intent offers its effect, which the GM may refuse", () => {
  expect(struck("arm", "cripple").preview("r", "A").check.bonus).toBe(-1);
  expect(struck("leg", "cripple").get("r").status.speed).toBe(15);
  expect(struck("foot", "trip").get("r").status.posture).toBe("prone");
  expect(struck("head", "stun").turnOf("r").log.at(-1)).toBe("r loses this turn (stunned).");
  expect(() => struck("arm", "grapple").turnOf("r").run(move("r", 3))).toThrow("Seized");
  expect(struck("head", "stun", ["no"]).has("r", "stunned")).toBe(false);
});

test("the disarmed fight bare-handed until they pick the weapon up", () => {
  const fight = struck("hand", "disarm");
  expect(fight.preview("r", "A").choices[0].value).toBe("unarmed");
  expect(fight.act("r", "pick-up").preview("r", "A").choices[0].value).toBe("weapon-0");
});

test("extra damage is one more die", () => {
  const fight = stage("A r", { rules }).attack("A", "r", {
    choices: { location: "head", intent: "damage" },
    dice: [5, 6, 1, 4],
  });
  expect(fight.get("r").status.hp).toBe(2);
});

test.each([
  ["hand", "down"],
  ["leg", "down"],
  ["head", "dead"],
])("at 0 HP, a blow to the %s leaves them %s", (location, posture) => {
  const fight = stage("A r", { rules, sheets: { r: { hp: 0 } } }).attack("A", "r", { choices: { location } });
  expect(fight.get("r").status.posture).toBe(posture);
});

test("a critical hit that lames a leg and injures it halves speed once", () => {
  const fight = stage("A r", { rules: [...rules, "injury-penalty"] });
  fight.attack("A", "r", { choices: { location: "leg" }, dice: [6, 6, 1, 1, 1] });
  expect(fight.has("r", "lamed")).toBe(true);
  expect(fight.get("r").status).toMatchObject({ speed: 15, badges: [{ label: "Leg injury" }] });
});
