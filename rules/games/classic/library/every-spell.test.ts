import { beforeAll, describe, expect, test } from "vitest";
import revised from "../../../../assets/classic/library/spells/revised-2024.json";
import { execute } from "../../../commands/execute";
import { offersFor } from "../../../engine/actions/offers";
import { describeFeature } from "../../../engine/features/sentences";
import { everyStepIn } from "../../../records/features/nesting";
import { checkInvariants } from "../../../testing/invariants";
import { classic } from "..";
import { give, stage } from "../testing";
import { teach } from "./casting";
import { spellNamed, stockSpells } from "./spell-list";

beforeAll(() => classic.loadLibrary());

const STURDY = { maxHp: 400, hp: 300, kind: "Humanoid beast undead" };
const AREA = { at: { x: 2, y: 0 }, direction: { x: 0, y: 1 } };
const SPELLS = [...stockSpells(), ...revised.map(({ name }) => spellNamed(name, "2024"))];

/** Runs a command with the app's own dice and the likely answers, whatever the rules object to. */
function forced(state, command) {
  const answers = [];
  for (;;) {
    const outcome = execute(state, { command, answers, force: true });
    if (outcome.kind === "refused") throw new Error(outcome.reason);
    if (outcome.kind === "done") {
      checkInvariants(state, command, outcome);
      return outcome.state;
    }
    answers.push({ choice: outcome.question.likely });
  }
}

const act = (action) => ({
  type: "act",
  actor: "A",
  action: action.id,
  target: { foe: "r", ally: "B" }[action.target],
  area: AREA,
});

describe.each(["5E compatible", "5E with Martial Realism"])("%s", (preset) => {
  const { rules } = classic.presets.find(({ title }) => title === preset);
  const scene = () => stage("B A r s", { rules, sheets: { A: STURDY, B: STURDY, r: STURDY, s: STURDY } });

  test("each spell is cast, spends its slot, and lasts through a round and the fight's end", () => {
    for (const spell of SPELLS.filter(({ activity }) => activity)) {
      const fight = teach(scene(), "A", []);
      give(fight, "A", { features: [...fight.get("A").character.features, spell] }).turnOf("A");
      try {
        fight.state = forced(fight.state, act(fight.offer("A", `feature:${spell.name}`).action));
        expect(fight.get("A").character.used?.[`Spellcasting ${spell.level}`]).toBe(
          spell.level ? 1 : undefined,
        );
        const granted = offersFor(fight.state, fight.get("A")).filter(({ action }) =>
          action.id.startsWith("granted"),
        );
        for (const { action } of granted)
          if (fight.offer("A", action.id)) fight.state = forced(fight.state, act(action));
        for (let turn = 0; turn < 4; turn++) fight.state = forced(fight.state, { type: "nextTurn" });
        forced(fight.state, { type: "endFight" });
      } catch (error) {
        throw new Error(`${spell.name}: ${error.message}`, { cause: error });
      }
    }
  }, 120_000);
});

test("each spell describes itself, and summons only what the stock has", () => {
  const { state } = stage("A");
  for (const spell of SPELLS) expect(describeFeature(state, spell)).not.toMatch(/[{}[\]]|undefined/);
  const summoned = SPELLS.flatMap(everyStepIn).flatMap((step) =>
    step.kind === "summon" ? step.creature : [],
  );
  expect(summoned.filter((name) => !classic.creatureNamed(name))).toEqual([]);
});
