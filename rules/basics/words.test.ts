import { expect, test } from "vitest";
import { searchByName } from "./words";

const FOES = [{ name: "Bandit captain" }, { name: "Bandit" }, { name: "Épéiste" }];

test.each([
  ["", ["Bandit captain", "Bandit", "Épéiste"]],
  [" BAND ", ["Bandit captain", "Bandit"]],
  ["capt bandit", ["Bandit captain"]],
  ["epeiste", ["Épéiste"]],
  ["bandit ogre", []],
])("a search for “%s” finds %j", (search, names) => {
  expect(searchByName(FOES, search).map(({ name }) => name)).toEqual(names);
});
