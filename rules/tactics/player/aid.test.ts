import { describe, expect, test } from "vitest";
import { casting } from "../../games/classic/library/casting";
import { give, SWORD, stage } from "../../games/classic/testing";
import { suggest } from "../suggestion";
import { played, suggested } from "../testing";

const hurt = (fight, token, amount = fight.get(token).status.hp) =>
  fight.run({ type: "damage", tokens: [token], amount });

describe("a dying hero", () => {
  const scene = (picture = "B A r") => hurt(stage(picture, { sheets: { r: { maxHp: 30 } } }), "B");

  test.each(["careless", "steady"])("is stabilised by a %s friend once the fight is won", (party) => {
    const won = hurt(scene("B . . . A r").turnOf("A"), "r");
    expect(played(won, 0, { party, foes: "steady" }).commands).toContainEqual(
      expect.objectContaining({ action: "stabilise", target: "B" }),
    );
  });

  test("waits while there is a foe to strike, until one more failure would kill", () => {
    expect(suggested(scene(), "A").words).toMatch(/^Attack r/);
    const failing = hurt(hurt(scene(), "B", 1), "B", 1);
    expect(suggested(failing, "A").words).toMatch(/^Stabilise for B/);
  });

  test("is spared by a cantrip sooner than by a roll", () => {
    const fight = hurt(hurt(casting("B A . . r", ["Spare the Dying"]), "B"), "r");
    expect(suggest(fight.state, "A").words).toBe("Spare the Dying for B");
  });
});

test("an action is not spent on healing that the next blow would undo", () => {
  const facing = (damage) => {
    const sheets = {
      A: { weapons: [SWORD] },
      r: { maxHp: 14, weapons: [{ ...SWORD, attackBonus: 20, damage }] },
    };
    return suggest(hurt(casting("B A r", ["Cure Wounds"], { sheets }), "B", 15).state, "A").words;
  };
  expect(facing("2")).toBe("Cure Wounds for B");
  expect(facing("25")).toMatch(/^Attack r/);
});

test("a beast lets go of a fallen hero while others still fight", () => {
  const grip = { id: "grappled", label: "Grappled", expires: "fight-end", about: "r", hold: true };
  const holding = () => give(stage("A r B"), "A", { conditions: [grip] });
  expect(suggested(hurt(holding(), "A")).words).toBe("Let go");
  expect(suggested(hurt(holding(), "A", 1)).words).not.toBe("Let go");
});
