import { expect, test } from "vitest";
import { hero } from "../../games/classic/library/heroes/testing";
import { stage } from "../../games/classic/testing";
import { intentSchema } from "../core/action";
import { oddsOf } from "./odds";
import { tryProposing } from "./targets";

test.each([
  ["wizard 5", ["Shield"]],
  ["fighter 5", []],
])("the odds against a %s name the reactions that they allow for", (description, assumed) => {
  const { sheet, features } = hero(description);
  const world = stage("A r");
  world.edit((play) =>
    play.update("characters", "A", (each) => void Object.assign(each, { sheet, features })),
  );
  const { state } = world.turnOf("r");
  const plan = tryProposing(state, intentSchema.parse({ actor: "r", action: "attack", target: "A" }));
  expect(oddsOf(state, plan).assumed).toEqual(assumed);
});
