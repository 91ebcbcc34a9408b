import type { Node } from "jsonc-parser";
import type { Game } from "../../rules/engine/core/game";
import { pathOf } from "../../rules/engine/forms/form-values";
import type { Field } from "../../rules/engine/forms/forms";

const bare = (word: string) => word.toLowerCase().replace(/[\s_-]/g, "");

type Speller = (word: string) => string | undefined;

function spellerOf(words: string[]): Speller {
  const known = new Map(words.map((word) => [bare(word), word]));
  return (word) => known.get(bare(word));
}

const allFields = (fields: Field[]): Field[] =>
  fields.flatMap((field) => [field, ...(field.kind === "list" ? allFields(field.fields) : [])]);

/** Spells a file's keys and choices as Riposte does, whatever their letter case. Names stay as they are. */
export function respell(root: Node, games: readonly Game[]): void {
  const books = games.flatMap((game) => game.books);
  const fields = allFields(books.flatMap(({ form }) => form.fields));
  const keys = spellerOf([
    ...["riposteRulebook", "game", "books"],
    ...books.map(({ id }) => id),
    ...fields.flatMap(({ key }) => pathOf(key)),
  ]);
  const values = new Map([["game", spellerOf(games.map(({ id }) => id))]]);
  for (const [key, alike] of Map.groupBy(fields, (field) => pathOf(field.key).at(-1) ?? "")) {
    const choices = alike.flatMap((field) => ("options" in field ? field.options : []));
    const isDice = alike.every(({ kind }) => kind === "dice");
    values.set(key, isDice ? (dice) => dice.toLowerCase() : spellerOf(choices.map(({ value }) => value)));
  }

  function walk(node: Node, spell?: Speller): void {
    if (node.type === "string") Object.assign(node, { value: spell?.(node.value) ?? node.value });
    const [key, value] = node.children ?? [];
    if (node.type === "property" && key && value) {
      walk(key, keys);
      walk(value, values.get(key.value));
    } else for (const child of node.children ?? []) walk(child, spell);
  }
  walk(root);
}
