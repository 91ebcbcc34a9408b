// Standing changes, whether a trait has them always or an effect brings them for a while.
import type { Knack, Passive, RollName } from "../../../../records/features/passives";
import type { Requirement } from "../../../../records/features/requirements";
import { QUICK_DEEDS } from "../../terms";
import { type Clause, clause, itemsIn, predicate, type Reading } from "./reading";
import { HELD, inPlace, involves, is, not } from "./situations";

type Rolls = { to: RollName[]; when?: Requirement[] };

const on = (to: RollName, ...when: Requirement[]): Rolls => ({ to: [to], ...(when.length > 0 && { when }) });
const HURT: Requirement = { kind: "health", of: "target", is: "hurt" };
const SAVED_AGAINST: Record<string, string[]> = {
  spells: ["spell"],
  magic: ["magical"],
  poison: ["poison", "poisoned"],
  illusions: ["illusion"],
};

/** What may follow "advantage on". */
const ROLLS: [string, (found: string[]) => Rolls[]][] = [
  [
    "(?:an |all |its )?(melee |ranged )?(?:weapon )?attack rolls?(?: against a creature)?",
    ([kind]) => [on("attack", ...(kind ? [involves(kind.trim())] : []))],
  ],
  [
    "(melee )?attack rolls against (?:any|a) creature that doesn't have all (?:of )?its hp",
    ([melee]) => [on("attack", ...(melee ? [involves("melee")] : []), HURT)],
  ],
  ["attack rolls against any creature grappled by it", () => [on("attack", HELD)]],
  [
    "attack rolls against any creature (?:it has surprised|that is surprised)",
    () => [on("attack", is("target", "surprised"))],
  ],
  [
    "attack rolls against any creature that hasn't taken a turn",
    () => [on("attack", { kind: "yet-to-act" })],
  ],
  [
    "strength-based attack rolls",
    () => [on("attack", involves("melee"), involves("weapon"), not(involves("finesse")))],
  ],
  [
    "strength-based d20 tests",
    () => [
      on("attack", involves("melee"), involves("weapon")),
      { to: ["check", "save"], when: [involves("strength")] },
    ],
  ],
  ["d20 tests", () => [{ to: ["attack", "check", "save"] }]],
  ["initiative(?: rolls)?", () => [on("initiative")]],
  ["(?:all )?ability checks", () => [on("check")]],
  ["saves to maintain concentration", () => [on("save", involves("concentration"))]],
  ["(?:all )?saves", () => [on("save")]],
  [
    "{abilities} (check|save)s",
    ([abilities, roll]) => [on(roll === "save" ? "save" : "check", involves(...itemsIn(abilities)))],
  ],
  [
    "[a-z]+ \\((perception|athletics|acrobatics|stealth)\\) checks(?: that rely on (?:sight|hearing|smell|,| |or|and)+?(?=$|,? and on))?",
    ([skill = ""]) => [on("check", involves(skill))],
  ],
  [
    "dexterity \\(stealth\\) checks made (?:to hide|while) (in [a-z ]+|underwater)",
    ([place = ""]) => [on("check", involves("stealth"), inPlace(place))],
  ],
  [
    "saves against (?:all other )?spells and (?:other )?magical effects",
    () => [on("save", involves("magical"))],
  ],
  [
    "(?:saves against being|saves to avoid or end|(?:to )?resist being) {conditions}",
    ([names]) => [on("save", involves(...itemsIn(names)))],
  ],
  [
    "saves against ((?:spells|magic|poison|illusions)(?:,? (?:and )?(?:spells|poison|illusions))*)",
    ([list]) => [on("save", involves(...itemsIn(list).flatMap((each) => SAVED_AGAINST[each] ?? [])))],
  ],
  [
    "{abilities} saves against magic",
    ([abilities]) => [on("save", involves(...itemsIn(abilities)), involves("magical"))],
  ],
  [
    "{abilities} saves made against effects that would knock it prone",
    ([abilities]) => [on("save", involves(...itemsIn(abilities)), involves("prone"))],
  ],
  [
    "saves against (?:any )?effects? that turns? undead",
    () => [on("save", involves("turn undead", "turned"))],
  ],
];

function edges(source: string, rollsOf: (found: string[]) => Rolls[]): Clause[] {
  const give = (reading: Reading, edge: string | undefined, found: string[]) => {
    const kind = edge === "advantage" ? "advantage" : "disadvantage";
    reading.edge = kind;
    reading.has(...rollsOf(found).map((rolls): Passive => ({ kind, ...rolls })));
  };
  return [
    predicate(`(?:has|have|gains) (advantage|disadvantage) on (?:${source})`, (reading, [edge, ...found]) =>
      give(reading, edge, found),
    ),
    clause(
      `(?:as well as )?(?:on )?(?:${source})`,
      (reading, found) => reading.edge !== undefined && give(reading, reading.edge, found),
    ),
  ];
}

const gives = (source: string, ...passives: Passive[]) =>
  predicate(source, (reading) => reading.has(...structuredClone(passives)));
/** A way of moving is the creature's own, whatever the sentence before it said. */
const moves = (source: string, passive: Passive) =>
  predicate(source, (reading) =>
    reading.context.section === "traits" && reading.subject === "self" && reading.guard.length === 0
      ? reading.always({ ...passive })
      : reading.has({ ...passive }),
  );
const knack = (name: Knack): Passive => ({ kind: "has", knack: name });
const prevents = (...what: string[]): Passive => ({ kind: "prevents", what });
const DEEDS = `((?:${QUICK_DEEDS.join("|")})(?:,? (?:or )?(?:${QUICK_DEEDS.join("|")}))*)`;

function quickDeeds(reading: Reading, found: string[]): void {
  const when = [...reading.guard, ...(reading.activity.when ?? [])];
  reading.always({
    kind: "bonus-action",
    actions: itemsIn(found.find(Boolean)),
    ...(when.length > 0 && { when }),
  });
}

const ONE_OR_THE_OTHER: Passive[] = [
  { kind: "figure", figure: "actions", times: 0, when: [is("self", "Bonus action used")] },
  {
    kind: "prevents",
    what: ["bonus"],
    when: [{ kind: "at-most", of: "self", figure: "actions taken", amount: "0", not: true }],
  },
];

export const PASSIVES: Clause[] = [
  ...ROLLS.flatMap(([source, rollsOf]) => edges(source, rollsOf)),
  clause(
    "attack rolls against (?:it|@|T) (?:have|are made with) (advantage|disadvantage)",
    (reading, [edge]) =>
      reading.has({ kind: edge === "advantage" ? "advantage" : "disadvantage", to: ["attacked"] }),
  ),
  predicate("(?:gains|takes|has) an? ([+-]\\d+) (?:bonus|penalty) to (?:its )?ac", (reading, [amount = ""]) =>
    reading.has({ kind: "bonus", to: ["defense"], amount: amount.replace("+", "") }),
  ),
  predicate("subtracts {dice} from its damage rolls", (reading, [amount]) =>
    reading.has({ kind: "bonus", to: ["damage"], amount: `-${amount}` }),
  ),
  clause(
    "(?:have )?(?:its|T's) speed (?:is )?(?:(halved)|(?:reduced|decreases) by {n} ft|(?:reduced to )?0)",
    (reading, [halved, feet]) => {
      const change = feet ? { add: `-${feet}` } : { times: halved ? 0.5 : 0 };
      return !reading.isStanding && reading.has({ kind: "figure", figure: "speed", ...change });
    },
  ),
  gives("can't (?:take|use) reactions", prevents("reaction")),
  gives("can't regain hp(?! except)(?: or gain temporary hp)?", prevents("healing")),
  gives("can't make more than one attack on its turn", { kind: "figure", figure: "attacks", most: "1" }),
  gives(
    "can (?:use|take) either an action or a bonus action on its turn, (?:but )?not both",
    ...ONE_OR_THE_OTHER,
  ),
  predicate("can't be {conditions}", (reading, [names]) =>
    reading.has({ kind: "immunity", conditions: itemsIn(names) }),
  ),
  predicate("has (resistance|immunity) to {types} damage", (reading, [effect, types]) =>
    reading.has({
      kind: "resistance",
      effect: effect === "immunity" ? "immune" : "resistant",
      types: itemsIn(types),
    }),
  ),
  clause("magic can't put {self} to sleep", (reading) =>
    reading.has({ kind: "immunity", conditions: ["unconscious"], when: [involves("magical")] }),
  ),
  clause("@'s weapon attacks are magical", (reading) => reading.has(knack("magic-weapons"))),
  clause("magical darkness doesn't impede @'s darkvision", (reading) =>
    reading.has({ kind: "figure", figure: "devil-sight", least: "120" }),
  ),
  clause("any hit @ scores against a surprised creature is a critical hit", (reading) =>
    reading.has({ kind: "critical", to: ["attack"], when: [is("target", "surprised")] }),
  ),
  clause(
    "if @ is subjected to an effect that allows it to make a dexterity save to take only half damage, {self} instead takes no damage if it succeeds on the save,? and only half damage if it fails(?:, provided it isn't incapacitated)?",
    (reading) => reading.has({ ...knack("evasion"), when: [involves("dexterity")] }),
  ),
  gives("can't be affected or detected by spells of 6th level or lower unless it wishes to be", {
    ...knack("out-of-reach"),
    when: [involves("spell"), { kind: "at-most", of: "self", figure: "spell level", amount: "6" }],
  }),
  predicate("can't use its blindsight while deafened$", (reading) =>
    reading.has({ kind: "figure", figure: "blindsight", most: "0", when: [is("self", "deafened")] }),
  ),

  gives(
    "doesn't provoke (?:an )?opportunity attacks?(?: when it (?:flies|moves) out of an enemy's reach|$)",
    knack("no-reaction-attacks"),
  ),
  moves(
    "can (?:move through a space|squeeze through a space) as narrow as 1 inch(?: wide)? without (?:squeezing|expending extra movement to do so)|can move through any opening large enough for a tiny [a-z]+",
    knack("squeezes-freely"),
  ),
  moves(
    "can (?:enter (?:a hostile|a|an enemy's|another) (?:creature's )?space and stop there|occupy another creature's space and vice versa)",
    knack("through-creatures"),
  ),
  gives(
    "can move through other creatures and objects as if they were difficult terrain",
    knack("through-walls"),
  ),
  gives("ignores difficult terrain", knack("sure-footed")),
  gives(
    "can climb difficult surfaces, including (?:upside down on|along) ceilings, without needing to make an ability check",
    { kind: "figure", figure: "climb", least: "speed" },
  ),
  gives("ignores movement restrictions caused by web(?:bing|s)", {
    kind: "immunity",
    conditions: ["restrained"],
    when: [involves("web")],
  }),

  clause(
    `(?:on each of its turns, )?{self} (?:can|may) (?:(?:take the )?${DEEDS}(?: action)? as a bonus action(?: on each of its turns)?|use a bonus action to (?:take the )?${DEEDS}(?: action)?)`,
    quickDeeds,
  ),
  clause(
    `@ takes the ${DEEDS} action`,
    (reading, found) => reading.context.section === "bonus actions" && quickDeeds(reading, found),
  ),
  predicate(
    "rolls {dice} whenever it makes an ability check or attack roll and subtracts the number rolled from the d20 test",
    (reading, [amount]) => reading.has({ kind: "bonus", to: ["attack", "check"], amount: `-${amount}` }),
  ),
  clause(
    "while in an? {n} ft emanation originating from @, @ and its allies have advantage on attack rolls and saves, provided @ isn't incapacitated",
    (reading, [feet]) =>
      reading.has({
        kind: "advantage",
        to: ["attack", "save"],
        aura: { whom: "friends", feet: Number(feet) },
      }),
  ),
  clause(
    "@ and any ([a-z]+?)s within {n} ft of it have advantage on saves against effects that turn undead",
    (reading, [kin = "", feet]) => {
      const turned = involves("turn undead", "turned");
      const aura = { whom: "friends" as const, feet: Number(feet) };
      reading.has(
        { kind: "advantage", to: ["save"], when: [turned] },
        {
          kind: "advantage",
          to: ["save"],
          aura,
          when: [turned, { kind: "creature", of: "self", any: [kin] }],
        },
      );
    },
  ),
  gives("needn't spend extra movement to move a creature it is grappling", knack("drags-freely")),
];
