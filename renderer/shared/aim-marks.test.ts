import { expect, test } from "vitest";
import { positionHintsOf } from "../../rules/engine/core/rules-on";
import { boardOf } from "../../rules/engine/fight/board";
import { stage } from "../../rules/games/martial/testing";
import { aimMarks } from "./aim-marks";

test.each([
  [["cover"], false, "20 ft  ·  Partial cover"],
  [["cover"], true, "20 ft"],
  [[], false, "20 ft"],
])("with the rules %j and an arc %s, a shot past a creature is labelled “%s”", (rules, arc, label) => {
  const fight = stage("A . . s r", { rules });
  const [board, hints] = [boardOf(fight.state, "encounter-1"), positionHintsOf(fight.state)];
  const marks = aimMarks(board, fight.get("A").figure, fight.get("r").figure, hints, {
    bands: [60],
    band: 0,
    arc,
  });
  expect(marks.at(-1).text).toBe(label);
});
