import { capitalised, counted } from "../../basics/words";
import { isArea, type Special, type SpecialOutcome } from "../../records/special";
import { ZONE_TRAITS, type ZoneTerms } from "../../records/zone";
import type { State } from "../core/state";
import { statAmong } from "./checks";
import { conditionFrom, describeCondition } from "./conditions";

function describeWhat(state: State, outcome: SpecialOutcome): string {
  switch (outcome.kind) {
    case "damage":
      return [outcome.dice, outcome.type, "damage", outcome.half && "(half if resisted)"]
        .filter(Boolean)
        .join(" ");
    case "healing":
      return `heals ${outcome.dice}`;
    case "condition":
      return describeCondition(conditionFrom(state, outcome));
    case "cure":
      return `ends ${outcome.name.toLowerCase()}`;
    case "push":
      return `${outcome.feet < 0 ? "pulled" : "pushed"} ${Math.abs(outcome.feet)} ft`;
    case "prone":
      return "knocked prone";
    case "disarm":
      return "disarmed";
    case "restore":
      return "mends an injury";
    case "zone": {
      const lasts = outcome.rounds ? `for ${counted(outcome.rounds, "round")}` : "for the fight";
      return `${ZONE_TRAITS[outcome.look].label.toLowerCase()} ${lasts}`;
    }
    case "light":
      return `light to ${outcome.bright} ft, dim to ${outcome.dim}`;
  }
}

const OCCASIONS = {
  works: "",
  always: "always: ",
  critical: "critical: ",
  fails: "if it fails: ",
  fumble: "fumble: ",
};

/** A short sentence for each outcome, as the card lists them. */
export function describeOutcomes(state: State, { outcomes }: Pick<Special, "outcomes">): string[] {
  return outcomes.map((outcome) => {
    const whom = outcome.on === "user" ? ", for the user" : "";
    // A critical's healing takes the place of the plain one, but all else comes on top.
    const isMore = outcome.when === "critical" && ["push", "damage"].includes(outcome.kind);
    return capitalised(
      `${OCCASIONS[outcome.when]}${describeWhat(state, outcome)}${isMore ? " more" : ""}${whom}`,
    );
  });
}

export function describeAim(special: Special): string {
  const { aim, range, size } = special;
  if (aim === "self") return special.kind === "hazard" ? "One creature" : "Self";
  if (!isArea(special)) return range <= 5 ? "Touch" : `${range} ft`;
  return aim === "burst" ? `${size}-ft burst within ${range} ft` : `${size}-ft ${aim}`;
}

export function describeUses({ uses, count, rechargeOn }: Special): string {
  const recharge = rechargeOn === 6 ? "Back on a 6" : `Back on ${rechargeOn}–6`;
  return { unlimited: "At will", daily: `${count} a day`, total: `${count} left`, recharge }[uses];
}

export function describeCost({ cost, actions }: Special): string {
  return { actions: counted(actions, "action"), bonus: "Bonus action", free: "Free", reaction: "Reaction" }[
    cost
  ];
}

/** "Agility against Agility", or nothing for a special without a test. */
export function describeTest({ game }: State, { test, stat, against, difficulty }: Special): string {
  const { stats, saves, usualStat, usualDifficulty } = game.checks;
  const own = statAmong(stats, stat, usualStat).label;
  switch (test) {
    case "none":
      return "";
    case "attack":
      return "Attack";
    case "check":
      return `${own} against ${difficulty ?? usualDifficulty}`;
    case "contest":
      return `${own} against ${statAmong([...stats, ...saves], against, own).label}`;
    case "save": {
      const save = statAmong(saves, against).label.replace(/ save$/i, "");
      return difficulty === undefined ? `${save} save` : `${save} save against ${difficulty}`;
    }
  }
}

/** One line, for a list or a tooltip. */
export function describeSpecial(state: State, special: Special): string {
  const parts = [describeAim(special), describeTest(state, special), ...describeOutcomes(state, special)];
  return `${parts.filter(Boolean).join(". ")}. ${special.note}`.trim();
}

export function describeZone(state: State, { look, special }: ZoneTerms): string {
  const deeds = special ? [describeTest(state, special), ...describeOutcomes(state, special)] : [];
  const sentences = deeds.filter(Boolean).map((deed) => `${deed}.`);
  return [ZONE_TRAITS[look].note, ...sentences, special?.note].filter(Boolean).join(" ");
}
