import type { Feature } from "../../../../records/features/feature";
import { everyStepIn } from "../../../../records/features/nesting";
import { costOf, LEGENDARY_POOL, limitsOf, readFeature } from "../prose";
import type { Context } from "../prose/reading";
import { selfPattern } from "../prose/wording";
import type { Edition } from "../spell-list";
import { type Attack, readAttack } from "./attacks";
import { type Draft, numberIn, oneLine, type Span } from "./draft";
import { type Entry, findEntries } from "./entries";
import { readMultiattack } from "./multiattack";
import { asActivity, readRider } from "./riders";
import { readSpellcasting } from "./spellcasting";

const ATTACK_SECTION = /^(?:traits|actions|bonus actions)$/;
const USUAL_LEGENDARY_ACTIONS = 3;

/** Marks an entry for the preview: all of it, or its name and so much of its body. */
function mark(draft: Draft, entry: Entry, isWhole: boolean, played: number): void {
  if (isWhole) draft.understood.push(entry);
  else if (played > 0) draft.partly.push({ from: entry.from, to: entry.bodyFrom + played });
}

function takeAttack(draft: Draft, entry: Entry, attack: Attack, context: Context): void {
  const { weapon, length, description, remarks } = attack;
  const { feature, isWhole, played } = readRider(attack, context);
  const limits = limitsOf(entry.terms, entry.section);
  draft.remarks.push(...remarks);
  if (limits.uses || !ATTACK_SECTION.test(entry.section))
    draft.features.push({
      name: entry.name,
      ...limits,
      activity: { ...asActivity(weapon, feature), ...costOf(entry.section) },
    });
  else draft.sheet.weapons.push({ ...weapon, ...(feature && { features: [feature] }) });
  const saysMore = description || (entry.terms && !limits.uses);
  mark(draft, entry, isWhole && !saysMore, length + played);
}

/** "makes one claw attack or uses its Fling" is two things that it may do. */
function choicesIn({ name, body, section }: Entry): { name: string; body: string }[] {
  const choice = /^(.* )(makes one [\w ]+?) or (uses its [\w ]+|[\w ]+ attack)\.$/.exec(oneLine(body));
  const [, subject, first, second = ""] = (section === "legendary actions" && choice) || [];
  if (!first) return [{ name, body }];
  return [first, second.startsWith("uses") ? second : `makes one ${second}`].map((deed) => ({
    name: `${name}: ${deed.replace(/^(?:makes one|uses its) (?:attack with its )?| attack$/g, "")}`,
    body: `${subject}${deed}.`,
  }));
}

function takeFeature(draft: Draft, entry: Entry, context: Context, pool?: Entry): void {
  const { terms, section } = entry;
  const readings = choicesIn(entry).map(({ name, body }) => {
    const isTaken = section === "legendary actions" && draft.features.some((each) => each.name === name);
    const title = isTaken ? `Legendary ${name}` : name;
    return readFeature(terms ? `${title} (${terms})` : title, body, { ...context, section });
  });
  const spends = pool && { spends: { pool: pool.name, count: 1 } };
  draft.features.push(...readings.map(({ feature }): Feature => ({ ...feature, ...spends })));
  const steps = readings.flatMap(({ feature }) => everyStepIn(feature));
  const namesDamage = /(?:taking|Failure:) \d[^.]{0,60}damage/.test(entry.body);
  if (namesDamage && !steps.some(({ kind }) => kind === "damage"))
    draft.remarks.push(`The damage of ${entry.name} was not read.`);
  const isPlayed = readings.every(
    ({ isWhole, played }) => isWhole && played > 0 && (readings.length > 1 || played === entry.body.length),
  );
  mark(draft, entry, isPlayed, readings.length === 1 ? (readings[0]?.played ?? 0) : 0);
}

function takeMultiattack(draft: Draft, entry: Entry, { self }: Context): void {
  const text = readMultiattack(draft, entry.body, self);
  if (text)
    draft.features.push({
      name: entry.name,
      triggers: [{ event: "turn-start", steps: [{ kind: "by-hand", text }] }],
    });
  if (text && draft.sheet.multiattack === 1)
    draft.remarks.push("Multiattack was read as one attack. Check it.");
  mark(draft, entry, !text, entry.body.indexOf(text.slice(0, 20)));
}

/** "Breath Weapons (Recharge 5-6)" lends its one use to the breaths that follow it. */
const isPool = ({ body, terms, section }: Entry) =>
  /^[^.]* uses one of the following [\w ]+[.:] *$/.test(body) && limitsOf(terms, section).uses !== undefined;

function poolOf(entries: Entry[], entry: Entry): Entry | undefined {
  const isBreath = ({ body, terms }: Entry) => !terms && /\b(?:exhales|breathes)\b/.test(body);
  const head = entries.slice(0, entries.indexOf(entry)).findLast((each) => !isBreath(each));
  return isBreath(entry) && head && isPool(head) ? head : undefined;
}

/** Remarks on an attack that the text has, and that no entry took. */
function checkAttacks({ remarks }: Draft, body: string, taken: number): void {
  if ((body.match(/(?<!to )\bHit:/g)?.length ?? 0) > taken)
    remarks.push(
      "The text has another attack, which was not taken as this creature’s. It is in the GM notes.",
    );
}

const isMultiattack = ({ name, body, section }: Entry) =>
  /^multi-?attack/i.test(name) ||
  (section === "actions" && /^[^.]{1,50} makes (?:two|three|four|five|six) [^.]*attacks/.test(body));

/** Reads traits and actions. Multiattack and legendary actions come last, since they name the others. */
export function readModernBody(draft: Draft, text: string, body: Span): void {
  const { headings, entries } = findEntries(text, body);
  const whole = text.slice(body.from, body.to);
  const edition: Edition = /Attack\sRoll:|Saving\sThrow:\sDC/.test(whole) ? "2024" : "2014";
  const attacks = new Map(entries.map((entry) => [entry, readAttack(entry)]));
  const weapons = [...attacks.values()].flatMap((attack) => {
    const { name = "", kind, range, reach = 5 } = attack?.weapon ?? {};
    return attack ? { name, feet: kind === "melee" ? reach : (range?.long ?? reach) } : [];
  });
  const self = selfPattern(
    draft.name,
    entries.map((entry) => entry.body),
  );
  const context = { section: "actions", self, weapons, features: draft.features };
  const multiattack = entries.find(isMultiattack);
  draft.understood.push(...headings);

  for (const entry of entries.filter((each) => each !== multiattack)) {
    const attack = attacks.get(entry);
    const knowsSpells = attack ? undefined : readSpellcasting(draft, entry, edition);
    if (attack) takeAttack(draft, entry, attack, context);
    else if (knowsSpells !== undefined) mark(draft, entry, false, entry.body.length);
    else if (isPool(entry))
      draft.features.push({ name: entry.name, ...limitsOf(entry.terms, entry.section) });
    else takeFeature(draft, entry, context, poolOf(entries, entry));
  }
  if (multiattack) takeMultiattack(draft, multiattack, context);
  if (draft.features.some(({ spends }) => spends?.pool === LEGENDARY_POOL)) {
    const count = numberIn(oneLine(whole), /can take (\d) legendary|Legendary Action Uses: (\d)/i);
    draft.features.push({
      name: LEGENDARY_POOL,
      uses: { count: count ?? USUAL_LEGENDARY_ACTIONS, refill: "turn" },
    });
  }
  checkAttacks(draft, whole, weapons.length);
}
