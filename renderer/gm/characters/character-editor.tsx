import { Copy, Printer, Trash2 } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Field } from "../../../rules/engine/game/forms";
import { SIZE_NAMES } from "../../../rules/engine/paper/character-sheet";
import { type Character, characterSchema } from "../../../rules/engine/records/character";
import { type Draft, Fields, OtherProblems, useDraft } from "../forms";
import { showPrintPreview } from "../print";
import { send, state } from "../store";
import { Button, Segmented } from "../ui";
import { addOne, justMade, remove } from "./cast";
import { PortraitPicker } from "./portrait-picker";
import { Totals } from "./totals";

const NAME: Field = { kind: "text", key: "name", label: "Name" };
const PLAYER: Field = { kind: "text", key: "player", label: "Player" };

const WRITING: Field[] = [
  { kind: "text", long: true, key: "gear", label: "Gear", hint: "One thing on each line." },
  { kind: "text", long: true, key: "notes", label: "Player notes", hint: "Printed on the sheet." },
  {
    kind: "text",
    long: true,
    key: "gmNotes",
    label: "GM notes",
    hint: "Never printed, and never on the TV.",
  },
];

const SIZES = ([1, 2, 3] as const).map((value) => ({ value, label: SIZE_NAMES[value] }));

const SIDES = [
  { value: "foes", label: "Foe" },
  { value: "neutral", label: "Neutral" },
  { value: "party", label: "Ally" },
] as const;

function Identity({ draft }: { draft: Draft<Character> }) {
  const { id, role, size, side } = draft.valid;
  const identity = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (justMade.value !== id) return;
    justMade.value = undefined;
    identity.current?.querySelector("input")?.focus();
    identity.current?.querySelector("input")?.select();
  }, [justMade.value]);

  return (
    <div ref={identity} class="identity">
      <PortraitPicker of={draft.valid} onPick={(portrait) => draft.choose(["portrait"], portrait)} />
      <div class="stack">
        <Fields fields={role === "party" ? [NAME, PLAYER] : [NAME]} draft={draft} />
        <div class="row">
          <Segmented
            label="Size"
            options={SIZES}
            value={size}
            onChange={(to) => draft.choose(["size"], to)}
          />
          {role === "extra" && (
            <Segmented
              label="Side"
              options={SIDES}
              value={side}
              onChange={(to) => draft.choose(["side"], to)}
            />
          )}
        </div>
      </div>
    </div>
  );
}

function Tools({ character }: { character: Character }) {
  const { id, role } = character;
  return (
    <div class="index-foot row">
      <Button
        icon={Printer}
        class="grow"
        onClick={() => showPrintPreview({ kind: "character", character: id })}
      >
        Sheet
      </Button>
      <Button
        icon={Copy}
        class="grow"
        onClick={() => addOne(role === "party" ? role : "bestiary", character)}
      >
        {role === "extra" ? "To bestiary" : "Duplicate"}
      </Button>
      <Button look="danger" icon={Trash2} class="grow" onClick={() => remove(character)}>
        Delete
      </Button>
    </div>
  );
}

export function CharacterEditor({ character }: { character: Character }) {
  const { game } = state.value;
  const schema = useMemo(() => characterSchema.extend({ sheet: game.sheetSchema }), [game]);
  const draft = useDraft(character, schema, (changes) =>
    send({ type: "editCharacter", character: character.id, changes }),
  );
  const sections = game.sheetForm(state.value);
  return (
    <div class="character-editor">
      <section class="form-pane" aria-label="Sheet">
        <Identity draft={draft} />
        <OtherProblems fields={sections.flatMap(({ fields }) => fields)} draft={draft} path={["sheet"]} />
        {sections.map(({ title, fields }) => (
          <section key={title} class="form-section" aria-label={title}>
            <h2 class="eyebrow">{title}</h2>
            <Fields fields={fields} draft={draft} path={["sheet"]} heading={title} />
          </section>
        ))}
        <section class="form-section">
          <h2 class="eyebrow">Gear and notes</h2>
          <Fields fields={WRITING} draft={draft} />
        </section>
      </section>
      <div class="totals-pane">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus. */}
        <section class="index-scroll" aria-label="Totals" tabIndex={0}>
          <Totals of={draft.valid} />
        </section>
        <Tools character={draft.valid} />
      </div>
    </div>
  );
}
