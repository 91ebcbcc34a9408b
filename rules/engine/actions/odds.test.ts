import { expect, test } from "vitest";
import { playing } from "../../games/classic/library/heroes/testing";

test.each([
  ["wizard 5", ["Shield"]],
  ["fighter 5", []],
])("the odds against a %s name the reactions that they allow for", (description, assumed) => {
  expect(playing("A r", description).turnOf("r").odds("r", "A").assumed).toEqual(assumed);
});
