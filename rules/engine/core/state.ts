import type { Tables } from "../../records/tables";
import type { Game } from "./game";

/** A campaign's records, with the game that gives them meaning. */
export type State = Tables & { readonly game: Game };
