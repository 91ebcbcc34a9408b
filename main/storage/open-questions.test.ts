import { describe, expect, test } from "vitest";
import { textOf } from "../../rules/engine/core/phrase";
import { open, skirmishFile } from "../../tests/fixtures/files";
import { heroAttacks, rename, tokenNamed } from "../../tests/fixtures/skirmish";

function table() {
  const { file } = skirmishFile();
  const campaign = open(file);
  const commits = [];
  campaign.onCommit = (commit) => commits.push(commit);
  const run = (command, more = {}) =>
    expect(campaign.submit({ command, ...more })).not.toHaveProperty("reason");
  const id = (name) => tokenNamed(campaign.state, name).id;
  const facesOf = (events) => events.flatMap(({ rolls = [] }) => rolls.map(({ faces }) => faces));
  const lastDice = () => facesOf(campaign.log().at(-1).events);
  const finish = () => {
    while (campaign.pending) campaign.answer({ appRolls: true });
  };
  return { file, campaign, commits, run, id, lastDice, finish, attack: heroAttacks(campaign.state) };
}

describe("an open question", () => {
  /** The hero has hit, and the damage is being asked for. */
  function asked() {
    const set = table();
    set.run(set.attack);
    set.campaign.answer({ faces: [5, 4] });
    return { ...set, question: set.campaign.pending };
  }

  test("outlasts commands that do not touch it, and a restart, and can then be answered", () => {
    const { file, campaign, run, id, question } = asked();
    run({ type: "move", token: id("Lookout"), to: { x: 13, y: 8 } });
    run({ type: "addEncounter", name: "Dropped map" });
    expect(campaign.pending).toEqual(question);
    campaign.close();

    const reopened = open(file);
    expect(reopened.pending).toEqual(question);
    expect(reopened.answer({ faces: [1] }).kind).toBe("done");
    expect(textOf(reopened.log().at(-1).events[0].text)).toContain("Ysolde hits Raider");
  });

  test("is undone only after the steps that came since", () => {
    const { campaign, run, question } = asked();
    run(rename("One"));
    expect(campaign.snapshot().undo).toBe("Edit the campaign");
    campaign.undo();
    expect(campaign.snapshot()).toMatchObject({ pending: question, undo: "this question" });
    campaign.undo();
    expect(campaign.pending).toBeUndefined();
  });

  test("that is overtaken is put away with a word, and undo brings it back with its dice", () => {
    const { file, campaign, commits, run, id, question } = asked();
    run({ type: "removeTokens", tokens: [id("Raider")] });
    expect(commits.at(-1)).toMatchObject({ pending: undefined, setAside: question.question.prompt });
    campaign.close();

    const reopened = open(file);
    reopened.undo();
    expect(reopened.pending).toEqual(question);
  });

  test("that a redo overtakes comes back too", () => {
    const { campaign, run, id, attack } = table();
    run({ type: "removeTokens", tokens: [id("Raider")] });
    campaign.undo();
    run(attack);
    campaign.redo();
    expect(campaign.pending).toBeUndefined();
    campaign.undo();
    expect(campaign.pending.submission.command).toMatchObject(attack);
  });

  test("waits behind another command's question", () => {
    const { campaign, run, id, attack, question } = asked();
    run({ type: "setDice", side: "foes", typed: true });
    run({ ...attack, actor: id("Raider"), target: id("Ysolde") });
    expect(campaign.pending.question.side).toBe("foes");
    expect(campaign.answer({ faces: [1, 2] }).kind).toBe("done");
    expect(campaign.pending).toEqual(question);
  });

  test("is the only thing that takes an answer", () => {
    expect(table().campaign.answer({ appRolls: true })).toMatchObject({ kind: "refused" });
  });
});

describe("dice", () => {
  test("are new for each new try, even with a step between, and the same on redo", () => {
    const { campaign, run, attack, lastDice, finish } = table();
    const tries = Array.from({ length: 8 }, (_, index) => {
      run(rename(`Try ${index}`));
      run(attack);
      finish();
      const dice = lastDice();
      campaign.undo();
      campaign.redo();
      expect(lastDice()).toEqual(dice);
      campaign.undo();
      return String(dice);
    });
    expect(new Set(tries).size).toBeGreaterThan(5);
  });

  test.each([
    ["the app's", [{ appRolls: true }, { appRolls: true }]],
    ["typed ones", [{ faces: [5, 4] }, { faces: [2] }]],
    ["a typed total", [{ total: 9 }, { total: 2 }]],
  ])("can be had again with a forgotten modifier: %s", (_name, answers) => {
    const { campaign, run, id, attack, lastDice } = table();
    run({ ...attack, adHoc: 5 }, { answers });
    const dice = lastDice();
    expect(campaign.snapshot().lastTry).toBeUndefined();
    campaign.undo();
    run({ type: "move", token: id("Lookout"), to: { x: 13, y: 8 } });

    run({ ...attack, adHoc: 6 }, { sameDice: campaign.snapshot().lastTry.rolls });
    expect(lastDice()).toEqual(dice);
    expect(campaign.snapshot()).toMatchObject({ pending: undefined, lastTry: undefined });
  });

  test("that the first try never rolled are asked for", () => {
    const { campaign, run, attack } = table();
    run(attack, { answers: [{ faces: [2, 3] }] });
    campaign.undo();
    run({ ...attack, adHoc: 5 }, { sameDice: campaign.snapshot().lastTry.rolls });
    expect(campaign.pending.question.prompt).toContain("damage");
  });
});
