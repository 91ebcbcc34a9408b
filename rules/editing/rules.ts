import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { listed } from "../basics/words";
import { checked } from "../engine/core/checked";
import { command } from "../engine/core/command";
import type { Play } from "../engine/core/play";
import { rulesOn } from "../engine/core/rules-on";
import { settingAccepts } from "../engine/core/settings";
import { reviseConditions } from "../engine/fight/conditions";
import { arrangeRound } from "../engine/fight/turns";
import { settingValueSchema } from "../records/campaign";
import { campaignOf } from "../records/lookup";
import { idSchema } from "../records/shapes";

/** Leaves exactly these optional rules on. With no turn order among them, the present one stays. */
function useRules(play: Play, ids: string[]): void {
  const before = rulesOn(play.state);
  const wanted = play.state.game.rules.filter(({ id, core }) => !core && ids.includes(id));
  const oldOrder = before.find((rule) => rule.turnOrder);
  const order = wanted.find((rule) => rule.turnOrder && rule !== oldOrder) ?? oldOrder;
  const kept = [...wanted.filter((rule) => !rule.turnOrder), ...(order ? [order] : [])];

  play.put("campaign", [{ ...campaignOf(play.state), rules: kept.map(({ id }) => id) }]);
  const dropped = before.filter((rule) => !rulesOn(play.state).includes(rule));
  for (const rule of dropped) rule.onSwitchOff?.(play);
  reviseConditions(play, (condition) =>
    dropped.some(({ id }) => id === condition.rule) ? undefined : condition,
  );
  if (order === oldOrder) return;
  for (const { firstSeat, ...fight } of play.state.fights.values()) {
    play.put("fights", [{ ...fight, declarations: [] }]);
    arrangeRound(play, fight.id);
  }
}

export const ruleCommands = {
  /** Switching a turn order on switches the present one off. */
  switchRule: command(z.object({ rule: idSchema, on: z.boolean() }), (play, { rule: id, on }) => {
    const rule = play.state.game.rules.find((each) => each.id === id);
    if (!rule || rule.core) throw new Refusal("That rule has no switch.");
    if (rule.turnOrder && !on) throw new Refusal("Pick another turn order instead.");
    const others = campaignOf(play.state).rules.filter((each) => each !== id);
    useRules(play, on ? [...others, id] : others);
    return `Switch ${on ? "on" : "off"} ${rule.title}`;
  }),

  useRules: command(z.object({ rules: z.array(idSchema).max(200) }), (play, { rules }) => {
    useRules(play, rules);
    return "Change the rules in use";
  }),

  /** Without a value, the setting goes back to its standard. */
  changeSetting: command(
    z.object({ setting: idSchema, value: settingValueSchema.optional() }),
    (play, payload) => {
      const settings = play.state.game.rules.flatMap((rule) => rule.settings ?? []);
      const setting = settings.find(({ id }) => id === payload.setting);
      const { value } = payload;
      if (!setting) throw new Refusal("These rules have no such setting.");
      if (value !== undefined && !settingAccepts(setting, value))
        throw new Refusal(`“${setting.label}” cannot be ${value}.`);
      play.update("campaign", "campaign", (campaign) => {
        if (value === undefined) delete campaign.settings[setting.id];
        else campaign.settings[setting.id] = value;
      });
      return `Change “${setting.label}”`;
    },
  ),

  /** A book without entries goes back to Riposte's own. */
  editBooks: command(
    z.object({ books: z.array(z.object({ id: idSchema, entries: z.array(z.unknown()).optional() })).min(1) }),
    (play, { books }) => {
      const titles = books.map(({ id, entries }) => {
        const book = play.state.game.books.find((each) => each.id === id);
        if (!book) throw new Refusal("These rules have no such book.");
        if (entries) play.put("editions", [{ id, entries: checked(book.schema, entries) }]);
        else play.remove("editions", [id]);
        return book.title.toLowerCase();
      });
      return `Edit the ${listed(titles)}`;
    },
  ),
};
