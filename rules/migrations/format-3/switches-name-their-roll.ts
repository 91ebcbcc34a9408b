// The GM's ticks on a stored card are kept by the ids of its lines. A line that is now a feature's has the id "roll:Name".
import { capitalised } from "../../basics/words";
import { type Json, listIn, objectIn } from "../json";
import { characterOfToken, type Migration, type StoredCampaign } from "../migration";

const OWN_ROLLS = ["attack", "check", "save", "defense"];

const NAMES = new Map([
  ["aim", "Aim"],
  ["all-out-defense", "All-out defense"],
  ["counterattack", "Riposte"],
  ["crippled", "Crippled"],
  ["exposed", "Attacked all-out"],
  ["feint", "Feint"],
  ["on-guard", "On guard"],
  ["ready-bonus", "Ready"],
  ["shield", "Raised shield"],
  ["wounded", "Wounded"],
]);

const DYNAMIC_CONDITION =
  /^(?:feeble|sluggish|drained|dizzy|frightened|sickened|deafened|unconscious|off-guard|prone|grabbed|goaded)$/;

/** Ids that end in the name of a condition, with the rolls that they stood for. */
const NAMED: [RegExp, string[]][] = [
  [/^d20-(?:conditions|dodge):Target is (.+)/, ["attacked"]],
  [/^d20-(?:conditions|dodge):(.+)/, ["attack", "check", "save"]],
  [/^(?:toHit|actions):(.+)/, ["attack", "check"]],
];

function injuriesOf(campaign: StoredCampaign, token: unknown): Json[] {
  return listIn(objectIn(characterOfToken(campaign, token)?.sheet).injuries);
}

function nameOfStage({ stages, stage, side }: Json): string {
  const name = String(listIn(stages)[Number(stage) - 1]?.name);
  return side === "neither" ? name : `${name} (${side})`;
}

/** Poor hearing is the only circumstance penalty that an older injury gave. */
function dullsHearing({ stages, stage }: Json): boolean {
  const { passives } = objectIn(listIn(stages)[Number(stage) - 1]);
  return listIn(passives).some(({ stacking }) => stacking === "circumstance");
}

/** The features that may now give the line that had this id. */
function namesFor(id: string, intent: Json, campaign: StoredCampaign): unknown[] {
  if (NAMES.has(id)) return [NAMES.get(id)];
  if (id === "unheard")
    return ["Deafened", ...injuriesOf(campaign, intent.target).filter(dullsHearing).map(nameOfStage)];
  if (DYNAMIC_CONDITION.test(id)) return [capitalised(id)];
  if (id === "weapon-techniques") return [objectIn(intent.choices).technique];
  if (id === "injury-penalty") return injuriesOf(campaign, intent.actor).map(({ name }) => name);
  const place = /^injury-(\d+)$/.exec(id)?.[1];
  if (!place) return [];
  return [intent.actor, intent.target].flatMap((token) => {
    const injury = injuriesOf(campaign, token)[Number(place)];
    return injury ? nameOfStage(injury) : [];
  });
}

function newIdsFor(id: string, intent: Json, campaign: StoredCampaign): string[] {
  for (const [pattern, rolls] of NAMED) {
    const name = pattern.exec(id)?.[1];
    if (name) return rolls.map((roll) => `${roll}:${capitalised(name)}`);
  }
  const names = namesFor(id, intent, campaign).filter(Boolean);
  return names.flatMap((name) => OWN_ROLLS.map((roll) => `${roll}:${name}`));
}

export const switchesNameTheirRoll: Migration = {
  intent(intent, campaign) {
    const older = objectIn(intent.switches);
    const newer = Object.entries(older).flatMap(([id, isOn]) =>
      newIdsFor(id, intent, campaign).map((newId) => [newId, isOn]),
    );
    // An old id may be a line's in another game, and one that is nobody's does no harm.
    return newer.length > 0 ? { ...intent, switches: { ...older, ...Object.fromEntries(newer) } } : intent;
  },
};
