import { X } from "lucide-preact";
import { Fragment } from "preact";
import {
  type Filled,
  nestedIn,
  type Sentence,
  sentenceOf,
  withSlot,
} from "../../../rules/engine/features/sentences/sentence";
import type { Family } from "../../../rules/engine/features/sentences/words";
import type { Item } from "../../../rules/engine/forms/form-values";
import { IconButton } from "../ui";
import { type Line, linesOf } from "./lines";
import { SlotControl } from "./slot-control";
import { TypedSlot } from "./typed-slot";
import { Adder, type Editing, MoreMenu } from "./word-menus";
import "./features.css";

interface WordProps extends Editing {
  family: Family;
  onRemove?(): void;
  onMoveUp?(): void;
}

interface SlotProps extends Editing {
  filled: Filled;
  sentence: Sentence;
}

/** The words in a slot. An optional clause goes with the last of them. */
function NestedWords({ filled, sentence, word, context, onChange }: SlotProps) {
  if (filled.slot.kind !== "nested") return null;
  const { family, join = "and" } = filled.slot;
  const inner = nestedIn(filled, word, context);
  const { words } = inner;

  function change(next: Item[]): void {
    const isGone = next.length === 0 && sentence.clauses.some(({ key }) => key === filled.key);
    const value = family === "activity" ? next[0] : next;
    onChange(withSlot(word, filled, isGone ? undefined : value));
  }

  const moveUp = (index: number) => () =>
    change(words.toSpliced(index - 1, 2, ...words.slice(index - 1, index + 1).reverse()));
  return words.map((each, index) => (
    <Fragment key={`${index} ${each.kind}`}>
      {family === "requirement" && index > 0 && ` ${join} `}
      <WordEditor
        family={family}
        word={each}
        context={inner.context}
        onChange={(next) => change(words.with(index, next))}
        onRemove={() => change(words.toSpliced(index, 1))}
        onMoveUp={family === "step" && index > 0 ? moveUp(index) : undefined}
      />
    </Fragment>
  ));
}

function Pieces({ pieces, ...props }: Omit<SlotProps, "filled"> & Pick<Line, "pieces">) {
  const { word, context, onChange } = props;
  return pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if (piece.slot.kind !== "nested") {
      const change = (value: unknown) => onChange(withSlot(word, piece, value));
      return <SlotControl key={piece.key} filled={piece} context={context} onChange={change} />;
    }
    const isEmpty = nestedIn(piece, word, context).words.length === 0;
    return (
      <Fragment key={piece.key}>
        <NestedWords {...props} filled={piece} />
        <Adder
          {...props}
          filled={piece}
          label={isEmpty ? "Choose…" : `${piece.slot.join ?? "and"}…`}
          urgent={isEmpty}
        />
      </Fragment>
    );
  });
}

function Below(props: SlotProps) {
  const { filled, word, context } = props;
  const isEmpty = nestedIn(filled, word, context).words.length === 0;
  const isSteps = filled.slot.kind === "nested" && filled.slot.family === "step";
  const first = isSteps ? "What happens" : filled.slot.label;
  return (
    <div class="word-below">
      <NestedWords {...props} />
      <Adder {...props} label={isEmpty ? first : "And…"} urgent={isEmpty} />
    </div>
  );
}

function Tools({ sentence, onRemove, ...props }: WordProps & { sentence: Sentence }) {
  const requirements = sentence.clauses.find(({ key }) => key === "when");
  const others = sentence.clauses.filter((clause) => clause !== requirements);
  return (
    <span class="word-tools">
      {requirements && !requirements.isSet && <Adder {...props} filled={requirements} label="Only if…" />}
      <MoreMenu {...props} label={`More: ${sentence.label}`} clauses={others} />
      {onRemove && <IconButton label={`Remove: ${sentence.label}`} icon={X} onClick={onRemove} />}
    </span>
  );
}

const NAME = { kind: "text", label: "Name" } as const;

/** A feature's parts stand side by side, with one row of buttons below to add more. */
function FeatureLines({ sentence, ...props }: WordProps & { sentence: Sentence }) {
  const parts = sentence.clauses.filter(({ slot }) => slot.kind === "nested");
  const isEmpty = !parts.some(({ isSet }) => isSet);
  return (
    <div class="feature-lines">
      {linesOf(sentence).map(({ pieces, below }, index) =>
        below ? (
          <NestedWords key={below.key} {...props} sentence={sentence} filled={below} />
        ) : (
          <div key={pieces.find((piece) => typeof piece !== "string")?.key ?? index} class="word-text">
            <Pieces {...props} sentence={sentence} pieces={pieces} />
          </div>
        ),
      )}
      <div class="feature-adders">
        {parts
          .filter(({ key, isSet }) => key !== "activity" || !isSet)
          .map((part) => (
            <Adder key={part.key} {...props} filled={part} label={part.slot.label} urgent={isEmpty} />
          ))}
        <MoreMenu
          {...props}
          label="Uses and more"
          face="Uses and more"
          clauses={sentence.clauses.filter((clause) => !parts.includes(clause))}
        />
      </div>
    </div>
  );
}

/** One word of the vocabulary as its sentence, with a control for each figure. */
export function WordEditor(props: WordProps) {
  const { family, word, context, onChange, onRemove } = props;
  const sentence = sentenceOf(family, word, context);
  const inner = { word, context, onChange, sentence };
  if (family === "feature") {
    return (
      <>
        {onRemove && (
          <div class="word-text">
            <TypedSlot
              slot={NAME}
              text={String(word.name)}
              onChange={(name) => onChange({ ...word, name })}
            />
            <IconButton label={`Remove ${word.name}`} icon={X} onClick={onRemove} />
          </div>
        )}
        <FeatureLines {...props} sentence={sentence} />
      </>
    );
  }
  if (family === "requirement") {
    return (
      <span class="requirement">
        <Pieces {...inner} pieces={sentence.pieces} />
        <Tools {...props} sentence={sentence} />
      </span>
    );
  }
  return (
    <fieldset class="word" data-family={family} aria-label={sentence.label}>
      {linesOf(sentence).map(({ pieces, below }, index) => (
        <Fragment key={below?.key ?? index}>
          {pieces.length > 0 && (
            <div class="word-line">
              <div class="word-text">
                <Pieces {...inner} pieces={pieces} />
              </div>
              {index === 0 && <Tools {...props} sentence={sentence} />}
            </div>
          )}
          {below && <Below {...inner} filled={below} />}
        </Fragment>
      ))}
    </fieldset>
  );
}
