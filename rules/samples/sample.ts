import type { Command } from "../commands";
import type { Side } from "../geometry";
import type { BattleMap, Token, Wave } from "../records/encounter";
import type { Spot } from "./sketch";

export interface SampleGroup {
  /** The name of one of the game's stock foes. */
  stock: string;
  /** What sets them apart from it. */
  as?: { name: string; icon: string; side: Side };
  at: Spot[];
  presence?: Token["presence"];
  /** They are staged in it. */
  wave?: Wave;
  hasTorch?: boolean;
  /** The party's first member, unless given. */
  looksAt?: Spot;
}

export const TORCHBEARER: SampleGroup["as"] = { name: "Torchbearer", icon: "torch", side: "party" };

export interface SampleEncounter {
  name: string;
  notes: string[];
  map: BattleMap;
  drawing: Command[];
  /** By the names of the game's stock hazards. */
  traps?: { stock: string; at: Spot }[];
  /** In the order of the game's heroes. They look at the first foe. */
  party: Spot[];
  /** Neutral groups are bystanders. */
  others: SampleGroup[];
}

export interface Sample {
  name: string;
  /** Decides the first round's order. */
  seed: number;
  /** The first opens with its fight on. */
  encounters: SampleEncounter[];
}
