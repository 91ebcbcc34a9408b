import type { Stage } from "../../../rules/testing/stage";

/** Hands someone the game's stock specials of these names. */
export function give(scene: Stage, letter: string, ...names: string[]): Stage {
  const specials = scene.state.game.outcomes.stock().filter(({ name }) => names.includes(name));
  return scene.run({
    type: "editCharacter",
    character: scene.get(letter).character.id,
    changes: { specials },
  });
}
