// The text and the damage of a Foundry item, with or without the activities that version 4 brought.
import type { Loose } from "../../basics/loose-json";
import { capitalised } from "../../basics/words";
import { ABILITIES } from "../../games/classic/terms";
import { plus } from "./filed-hero";
import { type FoundryActor, systemOf } from "./foundry-actor";

/** The text without Foundry's links and buttons. */
export function textOf(item: Loose, owner: string, difficulty?: number): string {
  const saveIn = (_: string, terms: string) => {
    const ability = ABILITIES.find((each) => new RegExp(`\\b${each.slice(0, 3)}`).test(terms));
    const figure = /\d+/.exec(terms)?.[0] ?? difficulty;
    return ability ? `${figure ? `DC ${figure} ` : ""}${capitalised(ability)} saving throw` : "saving throw";
  };
  return systemOf(item)
    .text("description.value")
    .slice(0, 20_000)
    .replace(/<section class="secret"[^>]*>\s*<p><strong>Foundry Note.*?<\/section>/gs, "")
    .replace(/\[\[lookup @name[^\]]*\]\](?:\{[^}]*\})?/g, owner)
    .replace(/\[\[lookup @save\.dc[^\]]*\]\]/g, String(difficulty ?? ""))
    .replace(/\[\[\/save ([^\]]*)\]\](?!\{)(?: saving throw)?/g, saveIn)
    .replace(/\[\[\/damage (\d[^\]=]*?) (?:type=)?([a-z]+)(?: average\S*)?\]\](?!\{)/g, "$1 $2")
    .replace(/(?:[@&](?:amp;)?\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g, "$1")
    .replace(/&(?:amp;)?Reference\[(?:\w+=)?(\w+)[^\]]*\]/gi, "$1")
    .replace(/\[\[\/\w+ (\d[^\]=]*?)(?: \w+=[^\]]*)?\]\]/g, "$1")
    .replace(/@\w+\[[^\]]*\]|\[\[[^\]]*\]\]/g, "");
}

/** A part of the damage, as `[formula, type]` or as dice and types. `added` is the ability's modifier, where it counts. */
export function damageOf(
  actor: FoundryActor,
  part: Loose,
  modifier: number,
  added = 0,
): { amount: string; type: string; more: string[] } {
  const rolled = part.is("denomination") ? `${part.number("number") ?? 1}d${part.text("denomination")}` : "0";
  const written =
    part.text("0") ||
    (part.is("custom.enabled") ? part.text("custom.formula") : `${rolled}+${part.text("bonus") || 0}`);
  const formula = written.replace(/@scale\.([\w.-]*\w)/g, (whole, name) => {
    const die = actor.scale(name);
    const faces = die?.number("faces") ?? die?.number("die");
    return faces ? `${die?.number("number") ?? die?.number("n") ?? 1}d${faces}` : whole;
  });
  const [dice = "", ...more] = formula.match(/\b\d*d\d+/g) ?? [];
  const flat =
    actor.calculate(formula, { mod: modifier }) + added - (added && formula.includes("@mod") ? modifier : 0);
  return {
    amount: dice ? dice + plus(flat) : String(Math.max(0, flat)),
    type: part.text("1") || part.text("types.0"),
    more,
  };
}
