import type { Command } from "../../rules/engine/commands";
import type { BattleMap, Token } from "../../rules/engine/records/encounter";
import type { Side } from "../../rules/geometry";
import type { Spot } from "./sketch";

export interface SampleGroup {
  /** The name of one of the game's stock foes. */
  stock: string;
  /** What sets them apart from it. */
  as?: { name: string; icon: string; side: Side };
  at: Spot[];
  presence?: Token["presence"];
  /** The party's first member, unless given. */
  looksAt?: Spot;
}

export interface SampleEncounter {
  name: string;
  notes: string[];
  map: BattleMap;
  drawing: Command[];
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
