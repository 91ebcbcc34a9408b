import { Refusal } from "../basics/refusal";
import type { Command } from "../commands";
import { offersFor, propose } from "../engine/actions/offers";
import { type Intent, intentSchema } from "../engine/core/action";
import { type Combatant, combatantOf, combatantsIn } from "../engine/core/combatant";
import { isOn, rulesOn } from "../engine/core/rules-on";
import type { State } from "../engine/core/state";
import { boardOf } from "../engine/fight/board";
import { ranksOpenTo } from "../engine/fight/reordering";
import { seatsOf } from "../engine/fight/seating";
import { type Cell, distance } from "../geometry";
import type { Profile } from "../records/character";
import type { Wave } from "../records/encounter";
import type { Effects } from "../records/features/feature";
import { campaignOf, partyOf } from "../records/lookup";
import type { Luck } from "./luck";

export interface Table {
  state: State;
  luck: Luck;
  /** Whom to draw newcomers from. */
  foes: Profile[];
  /** Whether rules may be switched in mid-play. */
  switching: boolean;
}

export const ARENA = { width: 12, height: 9 };

type Scene = Pick<Table, "state" | "luck">;

const everyone = ({ state }: Scene) => combatantsIn(state, campaignOf(state).encounter);
const anyone = (table: Scene) => table.luck.pick(everyone(table));
const fightOn = ({ state }: Table) => state.fights.get(campaignOf(state).encounter);

export function somewhere(luck: Luck): Cell {
  return { x: luck.between(1, 6), y: luck.between(1, 6) };
}

function whoeverIsUp(table: Table): Combatant {
  const acting = fightOn(table)?.acting ?? [];
  return acting.length > 0 ? combatantOf(table.state, table.luck.pick(acting)) : anyone(table);
}

/** Usually the nearest, so that melee happens. */
function targetFor(table: Scene, actor: Combatant): Combatant {
  const board = boardOf(table.state, actor.token.encounter);
  const feetTo = ({ figure }: Combatant) => distance(board, actor.figure, figure);
  const living = everyone(table).filter(({ id, status }) => id !== actor.id && status.posture !== "dead");
  const [nearest] = living.sort((a, b) => feetTo(a) - feetTo(b));
  return nearest && !table.luck.oneIn(3) ? nearest : anyone(table);
}

/** Fiddles with the card as a GM would. Twice, since one choice can bring up another. */
function withCardSet({ state, luck }: Scene, plain: Intent): Intent {
  const intent = { ...plain, choices: { ...plain.choices }, switches: { ...plain.switches } };
  for (let pass = 0; pass < 2; pass++) {
    const { choices = [], check } = propose(state, intent);
    for (const { id, options = [] } of choices) {
      if (options.length > 0 && luck.oneIn(4)) intent.choices[id] = luck.pick(options).value;
    }
    for (const { id, base, applies } of [...(check?.modifiers ?? []), ...(check?.defense ?? [])]) {
      if (!base && luck.oneIn(12)) intent.switches[id] = !applies;
    }
  }
  return intent;
}

/** Any action that the rules let this one take now, with any card. */
export function legalActionFor(
  scene: Scene,
  actor: Combatant,
  isWanted = (_action: string) => true,
): ({ type: "act" } & Intent) | undefined {
  const { state, luck } = scene;
  const open = offersFor(state, actor).filter(({ barred, action }) => !barred && isWanted(action.id));
  for (let tries = 0; tries < 10 && open.length > 0; tries++) {
    const { action } = luck.pick(open);
    const target = targetFor(scene, actor);
    if (action.target === "foe" && target.id === actor.id) continue;
    const aim = action.target === "area" ? { area: { at: target.token.at } } : { target: target.id };
    const intent = withCardSet(scene, intentSchema.parse({ actor: actor.id, action: action.id, ...aim }));
    if (!propose(state, intent).objection) return { type: "act", ...intent };
  }
  return undefined;
}

function actLegally(table: Table): Command {
  return legalActionFor(table, whoeverIsUp(table)) ?? keepTime(table);
}

function act(table: Table): Command {
  const { state, luck } = table;
  const actor = whoeverIsUp(table);
  const open = offersFor(state, actor).filter(({ barred }) => !barred || luck.oneIn(30));
  if (open.length === 0) return keepTime(table);
  const declared = fightOn(table)?.declarations.find(({ token }) => token === actor.id);
  const fresh = luck.oneIn(3) ? state.game.attackAction : luck.pick(open).action.id;
  const intent = intentSchema.parse({
    actor: actor.id,
    action: declared?.action ?? fresh,
    target: declared?.target ?? targetFor(table, actor).id,
    adHoc: luck.oneIn(5) ? luck.between(-3, 5) : 0,
  });
  try {
    return { type: "act", ...withCardSet(table, intent) };
  } catch (stop) {
    if (stop instanceof Refusal) return { type: "act", ...intent };
    throw stop;
  }
}

function walk(table: Table): Command {
  const mover = whoeverIsUp(table);
  const { at } = (table.luck.oneIn(2) ? mover : targetFor(table, mover)).token;
  const to = { x: at.x + table.luck.between(-1, 1), y: at.y + table.luck.between(-1, 1) };
  return { type: "move", token: mover.id, to };
}

function keepTime(table: Table): Command {
  const { state, luck } = table;
  const fight = fightOn(table);
  if (!fight) return luck.oneIn(3) ? takeABreak(table) : { type: "startFight" };
  if (fight.stage === "open") return { type: "speakFirst", seat: luck.pick(seatsOf(state)).id };
  if (fight.stage === "act")
    return luck.oneIn(40) ? { type: "endFight" } : { type: "nextTurn", skip: luck.oneIn(10) };
  if (luck.oneIn(3)) return { type: "lockDeclarations" };
  const actor = whoeverIsUp(table);
  const { action } = luck.pick(offersFor(state, actor));
  return {
    type: "declare",
    token: actor.id,
    action: action.id,
    target: action.target && targetFor(table, actor).id,
  };
}

function changeHealth(table: Table): Command {
  const { state, luck } = table;
  const { id, status } = anyone(table);
  const type = luck.oneIn(3) ? "damage" : "heal";
  const kinds = type === "damage" ? state.game.damageKinds(state) : state.game.healingKinds(state);
  return { type, tokens: [id], amount: luck.between(0, status.maxHp + 1), kind: luck.pick(kinds).value };
}

function markOrUnmark(table: Table): Command {
  const { state, luck } = table;
  const { id, character } = anyone(table);
  const marks = rulesOn(state).flatMap((rule) => rule.marks ?? []);
  if (character.conditions.length > 0 && luck.oneIn(2)) {
    const condition = luck.pick(character.conditions);
    return { type: "unmark", tokens: [id], condition: condition.id, variant: condition.variant };
  }
  if (marks.length === 0) return keepTime(table);
  return { type: "mark", tokens: [id], condition: luck.pick(marks).condition.id, value: luck.between(1, 3) };
}

function liftOrDrop(table: Table): Command {
  const aloft = everyone(table).find(({ token }) => token.height > 0);
  if (aloft) return { type: "drop", tokens: [aloft.id] };
  return {
    type: "editTokens",
    tokens: [anyone(table).id],
    changes: { height: 5 * table.luck.between(1, 5) },
  };
}

function joinOrLeave(table: Table): Command {
  const { state, luck, foes } = table;
  const present = everyone(table);
  const dead = present.find(({ status }) => status.posture === "dead");
  if (present.length < 6) {
    if (luck.oneIn(3))
      return { type: "placeParty", characters: partyOf(state).map(({ id }) => id), at: somewhere(luck) };
    return { type: "placeFoes", profile: luck.pick(foes), count: luck.between(1, 2), at: somewhere(luck) };
  }
  if (dead || luck.oneIn(3)) return { type: "removeTokens", tokens: [(dead ?? anyone(table)).id] };
  const presence = luck.pick(["shown", "shown", "shown", "hidden", "staged"] as const);
  return { type: "editTokens", tokens: [anyone(table).id], changes: { presence, bystander: luck.oneIn(6) } };
}

function rearrange(table: Table): Command {
  const { state, luck } = table;
  const fight = fightOn(table);
  const ranks = fight ? ranksOpenTo(state, fight) : [];
  const { id, token } = anyone(table);
  if (token.wave)
    return luck.oneIn(2) ? { type: "revealWave", name: token.wave.name } : dueNextRound(table, token.wave);
  if (ranks.length === 0 || luck.oneIn(5)) return { type: "joinWave", tokens: [id], name: "Reserves" };
  return { type: "moveInOrder", token: id, rank: luck.pick(ranks) };
}

function dueNextRound(table: Table, { name }: Wave): Command {
  return { type: "editWave", name, wave: { name, round: (fightOn(table)?.round ?? 0) + 1 } };
}

function afflict(table: Table): Command {
  const { luck } = table;
  const effects = luck.pick<Effects>([
    { triggers: [{ event: "turn-end", steps: [{ kind: "damage", amount: "1d4" }] }] },
    { passives: [{ kind: "prevents", what: ["turn"] }] },
    { passives: [{ kind: "bonus", to: ["attack"], amount: "-2" }] },
    { passives: [{ kind: "figure", figure: "speed", add: "-10" }] },
  ]);
  const end = luck.pick([{ rounds: 1 }, { saveEnds: true }, {}]);
  const terms = { kind: "condition" as const, name: "Cursed", ...end, ...effects };
  return { type: "putCondition", tokens: [anyone(table).id], terms };
}

function changeRules(table: Table): Command {
  const { state, luck, switching } = table;
  const settings = rulesOn(state).flatMap((rule) => rule.settings ?? []);
  if (switching && !luck.oneIn(4)) {
    const { id } = luck.pick(state.game.rules.filter(({ core }) => !core));
    return { type: "switchRule", rule: id, on: !isOn(state, id) };
  }
  const setting = settings.length > 0 ? luck.pick(settings) : undefined;
  if (setting?.kind === "toggle") return { type: "changeSetting", setting: setting.id, value: luck.oneIn(2) };
  if (setting?.kind === "number")
    return { type: "changeSetting", setting: setting.id, value: luck.between(setting.min, setting.max) };
  return keepTime(table);
}

function takeABreak({ state, luck }: Table): Command {
  if (luck.oneIn(2))
    return { type: "setDice", side: luck.pick(["party", "foes"] as const), typed: luck.oneIn(2) };
  const kinds = partyOf(state).map(({ id }) => [id, luck.pick(state.game.restKinds).value]);
  const days = luck.between(1, 4);
  if (state.game.hitDice && days === 4) return { type: "shortRest" };
  return { type: "rest", days, kinds: Object.fromEntries(kinds) };
}

const WEIGHTS: [(table: Table) => Command, number][] = [
  [act, 10],
  [actLegally, 5],
  [keepTime, 5],
  [walk, 5],
  [changeHealth, 2],
  [joinOrLeave, 2],
  [markOrUnmark, 1],
  [liftOrDrop, 1],
  [rearrange, 1],
  [afflict, 1],
  [changeRules, 1],
  [takeABreak, 1],
];

const MAKERS = WEIGHTS.flatMap(([make, weight]) => Array.from({ length: weight }, () => make));

/** Something that a GM might do next. Most are legal; the rest must be refused cleanly. */
export function randomCommand(table: Table): Command {
  return table.luck.pick(MAKERS)(table);
}
