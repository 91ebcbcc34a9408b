// When the automatic player reaches for a spell or a trait, and where it stands afterwards.
import { beforeAll, describe, expect, test } from "vitest";
import { classic } from "../games/classic";
import { library } from "../games/classic/library";
import { casting, teach } from "../games/classic/library/casting";
import { BOW, give, SWORD, stage } from "../games/classic/testing";
import { BOW as DYNAMIC_BOW, stage as stageDynamic } from "../games/dynamic/testing";
import { stage as stageMartial } from "../games/martial/testing";
import { suggest } from "./suggestion";
import { deedsOf, played, suggested, turnPlayed } from "./testing";

beforeAll(() => classic.loadLibrary());

const next = (fight) => suggest(fight.state, "A");
const put = (fight, who, ...conditions) =>
  give(fight, who, {
    conditions: conditions.map((each) => ({ label: each.id, expires: "fight-end", ...each })),
  });
const WIZARD = { weapons: [], strength: 8 };
const OGRE = { maxHp: 90, weapons: [{ ...SWORD, damage: "3d8+4" }] };

describe("a teleport", () => {
  const scene = (picture, r = OGRE) =>
    casting(picture, ["Misty Step", "Fire Bolt"], { sheets: { A: WIZARD, r } });

  test("takes a wizard out of a melee that could fell it, and it still casts", () => {
    expect(deedsOf(scene("A r"))).toEqual(expect.arrayContaining(["Misty Step", "Fire Bolt"]));
  });

  test("is not spent on a rat, or on a foe who is not there yet", () => {
    const rat = { weapons: [{ name: "Bite", attackBonus: 0, damage: "1" }] };
    expect(deedsOf(scene("A r", rat))).not.toContain("Misty Step");
    expect(deedsOf(scene("A . . . . r"))).not.toContain("Misty Step");
  });

  test("is not spent on a foe who would be on it again at once", () => {
    expect(deedsOf(scene("A r", { ...OGRE, speed: 80 }))).not.toContain("Misty Step");
  });

  test("comes before a struggle against a hold", () => {
    const hold = { id: "grappled", about: "r", hold: true, escape: { stats: ["athletics"], difficulty: 15 } };
    expect(next(put(scene("A r"), "A", hold)).words).toBe("Get away by Misty Step");
  });
});

test("an archer who may disengage for nothing does so, backs off and shoots", () => {
  const features = [{ name: "Nimble", passives: [{ kind: "bonus-action", actions: ["disengage"] }] }];
  const scene = () => stage("A r", { sheets: { A: { maxHp: 90 }, r: { weapons: [BOW] } } });
  expect(deedsOf(give(scene(), "r", { features }).turnOf("r")).slice(0, 3)).toEqual([
    "disengage",
    "move",
    "attack",
  ]);
  expect(deedsOf(scene().turnOf("r"))).not.toContain("disengage");
});

test("a druid opens a long fight by calling beasts, who then fight", () => {
  const sheets = { A: { ...WIZARD, maxHp: 60 }, r: { maxHp: 90 } };
  const fight = casting("A . . . . . . . . r", ["Conjure Animals", "Produce Flame"], { sheets });
  const { commands } = played(fight);
  expect(commands[0]).toMatchObject({
    action: "feature:Conjure Animals",
    choices: { "option-1": "Dire Wolf" },
  });
  expect(commands.some(({ actor, target }) => target === "r" && actor.startsWith("token"))).toBe(true);
});

test("a cleric dispels what holds a friend, and not what a friend has cast", () => {
  const scene = (token) => {
    const fight = casting("A B . . . . . r", ["Dispel Magic", "Sacred Flame"], { sheets: { r: OGRE } });
    return put(fight, "B", { id: "paralyzed", origin: { token, feature: "Hold Person", slot: 2 } });
  };
  expect(next(scene("r")).words).toBe("Dispel Magic on B");
  expect(next(scene("B")).words).toMatch(/^Sacred Flame/);
});

test("a dragon frightens as part of its multiattack, and spends no turn on those whom it has tried", () => {
  const { features } = library.foes().find(({ name }) => name === "Adult Red Dragon");
  const weapons = ["Bite", "Claw"].map((name) => ({ name, attackBonus: 3, damage: "1d4" }));
  const sheets = { A: { maxHp: 90 }, r: { maxHp: 90, weapons, routine: "Frightful Presence, Bite, 2 Claw" } };
  const fight = give(stage("A r", { sheets }), "r", {
    features: features.filter(({ name }) => name === "Frightful Presence"),
  });
  expect(deedsOf(fight.turnOf("r")).filter((deed) => deed === "attack")).toHaveLength(3);
  expect(fight.attack("r", "A", { otherDice: 10 }).has("A", "immune-after-save")).toBe(true);
  expect(played(fight).commands.map(({ action }) => action)).not.toContain("feature:Frightful Presence");
});

describe("against a troll", () => {
  const { features } = library.foes().find(({ name }) => name === "Troll");
  const brand = { ...SWORD, name: "Brand", damage: "1d6+1", damageTypes: ["fire"] };
  const scene = (picture) => {
    const sheets = { A: { weapons: [SWORD, brand] }, r: { maxHp: 80 }, s: { maxHp: 80 } };
    return give(give(stage(picture, { sheets }), "A", { gear: "0 torches" }), "r", { features });
  };
  const weaponOf = ({ plan }) => plan.planned.attack.mode.name;

  test("fire comes first, and the better weapon once it is burnt", () => {
    expect(weaponOf(suggested(scene("A r"), "A"))).toBe("Brand");
    expect(weaponOf(suggested(put(scene("A r"), "r", { id: "own:regeneration halted" }), "A"))).toBe("Sword");
  });

  test("one that is down is burnt before it can rise", () => {
    const fight = scene("s A r")
      .turnOf("A")
      .run({ type: "damage", tokens: ["r"], amount: 80 });
    expect([next(fight).step.about, weaponOf(next(fight))]).toEqual(["r", "Brand"]);
  });
});

test("a wide line is aimed at those whom only its width takes in", () => {
  const steps = [{ kind: "damage", amount: "4d6" }];
  const features = [{ name: "Spit", activity: { aim: "line", size: 60, width: 15, steps } }];
  const fight = give(stage(". . . . A\nr . . . . B\n. . . . . . C"), "r", { features });
  fight.run({ type: "editTokens", tokens: ["r"], changes: { temperament: { holdsGround: true } } });
  expect(suggested(fight).words).toBe("Spit on 3 foes");
});

describe("a caster who has cast", () => {
  const picture = "B . . . . . . r\nA . . . . . . .\nC . . . . . . s";
  const feetAfter = (spells, A) => {
    const fight = casting(picture, spells, { sheets: { A, r: OGRE, s: OGRE } });
    const start = fight.get("A").token.at.x;
    return 5 * ((turnPlayed(fight).findLast(({ type }) => type === "move")?.to.x ?? start) - start);
  };

  test("does not carry its blessing up to the foe", () => {
    expect(feetAfter(["Bless", "Sacred Flame"], WIZARD)).toBeLessThanOrEqual(0);
  });

  test("does not stroll after its fireball", () => {
    expect(feetAfter(["Fireball"], {})).toBe(0);
  });

  test("takes its guardian spirits to the foe", () => {
    const fight = teach(stage("A . . r", { sheets: { A: WIZARD, r: OGRE } }), "A", [
      "Spirit Guardians",
      "Sacred Flame",
    ]);
    fight.turnOf("A").act("A", "feature:Spirit Guardians");
    expect(next(fight).words).toBe("Close in on r");
  });
});

describe("in Dynamic Combat", () => {
  test("an archer makes no called shot that would hardly ever hit", () => {
    const r = { weapons: [{ ...DYNAMIC_BOW, total: 9 }], weaponRanks: { bow: "expert" } };
    const fight = stageDynamic("A . . . r", {
      rules: ["weapon-techniques"],
      sheets: { A: { maxHp: 90 }, r },
    }).turnOf("r");
    const shots = turnPlayed(fight).filter(({ action }) => action === "strike");
    expect(shots).toHaveLength(3);
    expect(JSON.stringify(shots[2].choices)).not.toMatch(/Called/);
  });

  test("nobody stops to help a friend who has nobody to strike", () => {
    const fight = stageDynamic("A . . . . . . . . r s", { sheets: { r: { weapons: [DYNAMIC_BOW] } } });
    expect(deedsOf(fight.turnOf("r"))).not.toContain("help");
  });
});

test("nobody stands guard over a foe who is banished", () => {
  const passives = [{ kind: "has", knack: "out-of-reach" }];
  const fight = put(stage("r A . . . . . . . . . s"), "r", { id: "banished", passives });
  expect(suggested(fight, "A").step.about).toBe("s");
});

test("a spell that only a failed save brings is not wasted on a legend", () => {
  const triggers = [{ event: "would-fail-save", steps: [{ kind: "succeed" }] }];
  const features = [{ name: "Defiance", uses: { count: 3, refill: "day" }, triggers }];
  const scene = () =>
    casting("A . . . . r", ["Hold Monster", "Fire Bolt"], { sheets: { A: WIZARD, r: OGRE } });
  expect(next(scene()).words).toMatch(/^Hold Monster/);
  expect(next(give(scene(), "r", { features })).words).toMatch(/^Fire Bolt/);
});

test("a fight is over once the last hero is turned to stone", () => {
  const steps = [{ kind: "condition", name: "petrified" }];
  const fight = give(stage("A r"), "r", { features: [{ name: "Stare", activity: { aim: "foe", steps } }] });
  fight.turnOf("r").act("r", "feature:Stare", "A");
  expect(played(fight).result).toMatchObject({ ending: "wiped", rounds: 1 });
});

test("the dead do not stop up a corridor for good", () => {
  const wall = (y) => ({ kind: "wall", from: { x: 0, y }, to: { x: 100, y } });
  const fight = stage(".\nA s t r", {
    barriers: [wall(1), wall(2)],
    sheets: { r: { speed: 10 }, A: { speed: 10 } },
  });
  fight.run({ type: "damage", tokens: ["s", "t"], amount: 99 });
  expect(played(fight).result.ending).not.toBe("unfinished");
});

test("nor does one who is only down", () => {
  const wall = (y) => ({ kind: "wall", from: { x: 0, y }, to: { x: 100, y } });
  const sheets = { r: { speed: 5 }, A: { speed: 5 } };
  const fight = stageMartial(".\n. A B r", { barriers: [wall(1), wall(2)], sheets });
  fight.run({ type: "damage", tokens: ["B"], amount: fight.get("B").status.hp });
  expect(fight.get("B").status.posture).toBe("down");
  expect(played(fight).result.ending).not.toBe("unfinished");
});

test("healing is kept for heroes, and not spent on a summoned beast", () => {
  const scene = () =>
    casting("A B . . . . r", ["Cure Wounds"]).run({ type: "damage", tokens: ["B"], amount: 18 });
  expect(next(scene()).words).toBe("Cure Wounds for B");
  expect(next(put(scene(), "B", { id: "summoned" })).words).not.toMatch(/Cure/);
});

test("a party gathers at a locked door, and does not come through it one by one", () => {
  const line = (kind, top, bottom) => ({ kind, from: { x: 5, y: top }, to: { x: 5, y: bottom } });
  const barriers = [line("wall", -100, 2), { ...line("door", 2, 3), door: "locked" }, line("wall", 3, 100)];
  const fight = stage("A . . . . . r\n.\n.", { barriers }).turnOf("A");
  expect(turnPlayed(fight)).toEqual([{ type: "move", token: "A", to: { x: 4, y: 2 } }]);
});

test("an archer at a locked door does not walk off for a view and back again", () => {
  const line = (kind, top, bottom) => ({ kind, from: { x: 5, y: top }, to: { x: 5, y: bottom } });
  const barriers = [line("wall", -100, 0), { ...line("door", 0, 1), door: "locked" }, line("wall", 1, 100)];
  const fight = stage(". . . . A r\n.\n.", { barriers, sheets: { A: { weapons: [BOW] } } }).turnOf("A");
  expect(deedsOf(fight)).not.toContain("move");
  expect(played(fight).result.ending).not.toBe("unfinished");
});

test("one who is held to a step does not dash", () => {
  const rooted = { id: "step-only", label: "Only a step", expires: "turn-end", moveLimit: 5 };
  const scene = () => stage("A . . . . . . . . . r").turnOf("A");
  expect(deedsOf(scene())).toContain("dash");
  expect(deedsOf(give(scene(), "A", { conditions: [rooted] }))).not.toContain("dash");
});

test("a spell is not cast at one who is immune to all that it does", () => {
  const weapons = [{ ...SWORD, damage: "30" }];
  const at = (conditionImmunities) =>
    casting("A . . r", ["Hold Monster"], { sheets: { r: { maxHp: 200, weapons, conditionImmunities } } });
  expect(next(at([])).words).toMatch(/Hold Monster/);
  expect(next(at(["paralyzed"])).words).not.toMatch(/Hold Monster/);
});

test("the last foe is not put in a trance from which friends would wake it", () => {
  const r = { maxHp: 200, weapons: [{ ...SWORD, damage: "30" }] };
  const among = (picture) => casting(picture, ["Hypnotic Pattern"], { sheets: { r, s: r } });
  expect(next(among("B A . . . . . . r s")).words).toMatch(/Hypnotic Pattern/);
  expect(next(among("B A . . . . . . r")).words).not.toMatch(/Hypnotic Pattern/);
});

test("one whose long arm only grabs comes close enough to bite", () => {
  const weapons = [
    { name: "Bite", attackBonus: 5, damage: "20", natural: true },
    { name: "Tendril", attackBonus: 5, damage: "0", reach: 50, natural: true },
  ];
  expect(suggested(stage("A . . . . . r", { sheets: { r: { weapons, speed: 10 } } })).words).toBe(
    "Dash toward A",
  );
});

test("nobody goes on hitting a statue", () => {
  const origin = { token: "r", feature: "Gaze" };
  const statue = { id: "petrified", label: "Petrified", expires: "never", origin };
  expect(suggested(give(stage("B . r A"), "A", { conditions: [statue] })).words).toMatch(/^Attack B/);
});

test("a brute with a weak cantrip casts it on the way, and comes on", () => {
  const sheets = { A: { weapons: [{ ...SWORD, damage: "4d8" }] }, r: { maxHp: 90 } };
  const fight = casting("A . . . . . . . . . . r", ["Vicious Mockery"], { sheets });
  expect(deedsOf(fight)).toEqual(["Vicious Mockery", "move"]);
});
