import type { Stage } from "../../../rules/testing/stage";

/** Hands someone the game's stock features of these names. */
export function give(scene: Stage, letter: string, ...names: string[]): Stage {
  const features = scene.state.game.combat.stock().filter(({ name }) => names.includes(name));
  return scene.run({
    type: "editCharacter",
    character: scene.get(letter).character.id,
    changes: { features },
  });
}
