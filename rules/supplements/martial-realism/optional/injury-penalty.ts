import { getOrCreate } from "../../../basics/get-or-create";
import { injuryIcon } from "../../../basics/icons";
import { capitalised } from "../../../basics/words";
import type { Play } from "../../../engine/core/play";
import { numberSetting } from "../../../engine/core/settings";
import type { State } from "../../../engine/core/state";
import { tell } from "../../../engine/core/tell";
import { signed } from "../../../engine/dice/dice";
import type { Field } from "../../../engine/forms/forms";
import type { Condition } from "../../../records/condition";
import { scaled } from "../../any-game/bonus";
import { ACTIONS, stance } from "../../any-game/stances";
import { halveSpeed, withBadge } from "../conditions";
import { modifierField } from "../fields";
import { knocksOut } from "../harm";
import type { MartialRule, Wound } from "../rule";
import {
  type BodyPart,
  editEverySheet,
  editSheet,
  hpOf,
  type Injury,
  LOCATIONS,
  LONGEST_LIST,
  type MartialSheet,
  sheetOf,
} from "../sheet";
import type { Wording } from "../wording";

const ID = "injury-penalty";

function penaltySetting(name: string, label: string, standard: number) {
  return numberSetting({ id: `${ID}.${name}`, label, standard, min: -10, max: 0, ours: true });
}

const bodyPenalty = penaltySetting("body", "Penalty for a head or body injury", -1);

const ARM_PENALTY = -2;

function injuryTo(state: State, part: BodyPart): Injury {
  const name = `${capitalised(part)} injury`;
  if (part === "leg" || part === "foot") return { name, penalty: 0, halfSpeed: true };
  const penalty = part === "arm" || part === "hand" ? ARM_PENALTY : bodyPenalty.in(state);
  return { name, penalty: scaled(state, penalty), halfSpeed: false };
}

function effectOf({ penalty, halfSpeed }: Injury): string {
  const effects = [penalty !== 0 && `${signed(penalty)} to actions`, halfSpeed && "half speed"];
  return effects.filter(Boolean).join(", ") || "no penalty";
}

function graveCause(wound: Wound): string | undefined {
  if (knocksOut(wound)) return "dropped to 0 HP";
  if (wound.harm.criticals) return "took a critical hit";
  return wound.amount >= wound.victim.status.maxHp ? "took a massive blow" : undefined;
}

function offerInjury(play: Play, wound: Wound): void {
  const { victim, harm } = wound;
  const grave = graveCause(wound);
  const { topFace } = harm;
  if (!grave && !topFace) return;
  const parts = LOCATIONS.filter((part) => part === (harm.location ?? part));
  const options = parts.map((part) => {
    const injury = injuryTo(play.state, part);
    return { value: part, label: injury.name, note: effectOf(injury) };
  });
  const answer = play.choose(
    `${victim.name} ${grave ?? `took ${topFace === 8 ? "an" : "a"} ${topFace} on the damage die`}. Is there an injury?`,
    [{ value: "none", label: "No injury" }, ...options],
    grave ? (harm.location ?? "body") : "none",
  );
  const part = parts.find((each) => each === answer);
  if (!part) return;
  const injury = injuryTo(play.state, part);
  editSheet(play, victim, (sheet) => {
    sheet.injuries = [...sheet.injuries, injury].slice(-LONGEST_LIST);
  });
  const moment = {
    kind: "injury",
    title: injury.name,
    meaning: effectOf(injury),
    icon: injuryIcon(injury.name),
  } as const;
  tell(play, victim, `is injured in the ${part}`, effectOf(injury), moment);
}

function clearInjuries(sheet: MartialSheet): string | undefined {
  if (sheet.injuries.length === 0) return undefined;
  sheet.injuries = [];
  return "is free of injuries";
}

const known = new WeakMap<Injury[], Condition[]>();

function worstOf(injuries: Injury[]): Condition[] {
  const [worst] = injuries.toSorted((a, b) => a.penalty - b.penalty);
  if (!worst?.penalty) return [];
  const { name: label, passives } = stance(worst.name, worst.penalty, ACTIONS);
  return [{ id: ID, rule: ID, label, expires: "never", passives }];
}

const INJURY_LIST: Field = {
  kind: "list",
  key: "injuries",
  label: "Injuries",
  noun: "injury",
  blank: { name: "Injury", penalty: -1, halfSpeed: false },
  summary: ({ name }) => String(name),
  fields: [
    { kind: "text", key: "name", label: "Injury" },
    modifierField("penalty", "To actions"),
    { kind: "toggle", key: "halfSpeed", label: "Half speed" },
  ],
};

export const injuryPenalty = ({ topFace }: Wording): MartialRule => ({
  id: ID,
  title: "Injuries",
  group: "Wounds",
  explanation: "A bad hit may leave an injury, which hampers you until you are back at full HP.",
  rulings: [
    `The GM is offered one when a survivor drops to 0 HP, takes a critical hit, takes ${topFace}, or takes their max HP in one hit.`,
    "It fits where the blow fell: a hand or arm is −2 to actions, a leg or foot halves speed, and the head or body is −1. Its words and penalty can be changed on the sheet.",
    "All injuries end on reaching the full maximum, not one lowered by knockouts.",
  ],
  ours: "Of several injuries only the worst penalty counts, and speed is halved only once.",
  settings: [bodyPenalty],
  form: { sections: [{ title: "Injuries", fields: [INJURY_LIST] }] },
  paper(_, { injuries }) {
    const rows = injuries.map((injury) => [injury.name, effectOf(injury)]);
    const places = injuries.map(({ name }) => name);
    return { tables: [{ title: "Injuries", columns: ["Injury", "Effect"], rows, blankRows: 2, places }] };
  },
  status(status, owner) {
    const { injuries } = sheetOf(owner);
    if (injuries.length === 0) return status;
    const names = [...new Set(injuries.map(({ name }) => name))];
    const marked = names.reduce(
      (sofar, label) => withBadge(sofar, { icon: injuryIcon(label), label }),
      status,
    );
    return injuries.some(({ halfSpeed }) => halfSpeed) ? halveSpeed(marked, owner) : marked;
  },
  impliedConditions(character) {
    const { injuries } = sheetOf({ character });
    return injuries.length === 0 ? [] : getOrCreate(known, injuries, () => worstOf(injuries));
  },
  mindsTopFace: true,
  afterWound: offerInjury,
  afterHealing: (sheet) => (hpOf(sheet) === sheet.maxHp ? clearInjuries(sheet) : undefined),
  onSwitchOff: (play) => editEverySheet(play, clearInjuries),
});
