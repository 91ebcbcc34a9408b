import { rolledInitiative } from "../../../supplements/turn-orders/rolled-initiative";
import { statBonus } from "./numbers";

export const initiative = rolledInitiative("Perception", (state, { character }) =>
  statBonus(state, character, "perception"),
);
