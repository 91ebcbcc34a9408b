import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { calledBonus } from "../../../../rules/engine/core/called-totals";
import type { RollAnswer, RollRequest } from "../../../../rules/engine/dice/questions";
import { readRoll } from "../../../../rules/engine/dice/typed-roll";
import { state } from "../../store";
import { ANY_DIGIT, useShortcut } from "../../ui";

/** One roll that can be typed, and how its text has been read so far. */
export interface DiceSlot extends RollRequest {
  key: string;
  text: string;
  read?: ReturnType<typeof readRoll>;
  /** Its problem is shown only once the GM has tried to go on, since "1" may be on its way to "12". */
  problem?: string;
  type(text: string): void;
  /** Enter in its field. */
  finish(): void;
  step(by: 1 | -1): void;
  hold(input: HTMLInputElement | null): void;
  noteFocus(): void;
}

export interface DiceForm {
  slots: DiceSlot[];
  submit(): void;
}

interface Focusing {
  focusOn?: unknown;
  /** The GM may as well do something else, so only a digit brings the cursor, and `N` is still the next turn. */
  isOptional?: boolean;
}

/**
 * The fields for some rolls, which may be filled in any order. The app rolls those left empty, and only those.
 * The cursor comes to the first field whenever `focusOn` changes, and to the last one used when a digit is typed.
 */
export function useDiceForm(
  requests: readonly RollRequest[],
  onRoll: (answers: RollAnswer[]) => void,
  { focusOn, isOptional }: Focusing = {},
): DiceForm {
  const texts = useSignal<Record<string, string>>({});
  const insisted = useSignal(false);
  const inputs = useRef(new Map<string, HTMLInputElement | null>()).current;
  const lastUsed = useRef<string>(undefined);

  // Keys press faster than the window draws, so these read the texts afresh.
  const keys = requests.map(({ token }, index) => {
    // One roller may have several lines, as for 1d8+2d6.
    const isOnlyLine = requests.filter((other) => other.token === token).length === 1;
    return (requests.length > 1 && isOnlyLine && token) || String(index);
  });
  const textAt = (index: number) => texts.value[keys[index] ?? ""] ?? "";
  const readAll = () =>
    requests.map((request, index) =>
      textAt(index).trim()
        ? readRoll(textAt(index), request.dice, calledBonus(state.value, request))
        : undefined,
    );
  const inputAt = (index: number) => inputs.get(keys.at(index % keys.length) ?? "");

  function submit(): void {
    const readings = readAll();
    const misread = readings.findIndex((read) => read && "problem" in read);
    insisted.value = misread >= 0;
    if (misread >= 0) {
      inputAt(misread)?.select();
      return;
    }
    texts.value = {};
    onRoll(readings.map((read) => (read && "answer" in read ? read.answer : { appRolls: true })));
  }

  function finish(index: number): void {
    const readings = readAll();
    const empty = [...readings.keys()].filter((each) => !readings[each]);
    const next = empty.find((each) => each > index) ?? empty[0];
    const own = readings[index];
    if (own && "answer" in own && next !== undefined) inputAt(next)?.focus();
    else submit();
  }

  const isWaiting = requests.length > 0;
  useLayoutEffect(() => {
    if (!isWaiting) texts.value = {};
    else if (isOptional) inputAt(0)?.blur();
    else if (!document.activeElement?.matches(":focus-visible")) inputAt(0)?.focus();
  }, [focusOn, isWaiting, isOptional]);
  useShortcut(isWaiting ? { key: "Enter" } : undefined, submit);
  function takeKey(): false {
    inputAt(Math.max(0, keys.indexOf(lastUsed.current ?? "")))?.focus();
    // The key is left to the field, which now has the focus.
    return false;
  }
  useShortcut(isWaiting ? { key: ANY_DIGIT } : undefined, takeKey);
  // Otherwise "nat 20" would pass the turn on, and "-1" would lose its sign to the zoom.
  useShortcut(isWaiting && !isOptional ? { key: "n" } : undefined, takeKey);
  useShortcut(isWaiting && !isOptional ? { key: "-" } : undefined, takeKey);

  const slots = readAll().flatMap((read, index): DiceSlot[] => {
    const [request, key] = [requests[index], keys[index]];
    if (!request || !key) return [];
    const slot: DiceSlot = {
      ...request,
      key,
      text: textAt(index),
      read,
      problem: insisted.value && read && "problem" in read ? read.problem : undefined,
      type(text) {
        texts.value = { ...texts.peek(), [key]: text };
        insisted.value = false;
      },
      finish: () => finish(index),
      step: (by) => inputAt(index + by)?.focus(),
      hold: (input) => void inputs.set(key, input),
      noteFocus() {
        lastUsed.current = key;
      },
    };
    return [slot];
  });
  return { slots, submit };
}
