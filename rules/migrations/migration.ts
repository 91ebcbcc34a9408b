import type { Json } from "./json";

/** A campaign at one moment of its history, with its rows as the earlier migrations have left them. */
export interface StoredCampaign {
  game: string;
  row(table: string, id: string): Json | undefined;
}

/**
 * One change to what is stored. Each hook is given every stored copy of its subject, in the records,
 * the journal and the open questions, and returns the new shape without changing the old one.
 */
export interface Migration {
  /** Only for campaigns of this game. */
  game?: string;
  /** New names of tables, by their old ones. */
  tableNames?: Record<string, string>;
  /**
   * A character's row, and its parts in `fights.shifts`. Also a profile in a command or a roster, which
   * has no `id` or `conditions`. A roster's is laid over a profile of today, so it may have new fields too.
   */
  character?(character: Json, game: string): Json;
  /** By table. A row may not depend on other rows, or undo would meet two versions of it. */
  rows?: Record<string, (row: Json, game: string) => Json>;
  /** One of `fights.held`. */
  heldEffect?(effect: Json, game: string): Json;
  /** The card of an `act` command or of a declaration: `actor`, `action`, `target`, `choices`, `stunt` and so on. */
  intent?(intent: Json, campaign: StoredCampaign): Json;
  /** An open question's command with its answers, after `character` and `intent` have seen to their parts. */
  submission?(submission: Json, campaign: StoredCampaign): Json;
  /** What one step logged. `campaign` has the rows as the step left them, and those that it removed. */
  events?(events: Json[], campaign: StoredCampaign): Json[];
}

export function characterOfToken(campaign: StoredCampaign, token: unknown): Json | undefined {
  return campaign.row("characters", String(campaign.row("tokens", String(token))?.character));
}
