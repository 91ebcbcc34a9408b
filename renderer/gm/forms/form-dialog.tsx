import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Dialog } from "../ui";

interface FormDialogProps {
  title: string;
  /** What its button does. */
  verb: string;
  /** The place among its typed fields of the one to start in. */
  startIn: number;
  aside?: ComponentChildren;
  onSubmit(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A short form that Enter sends from any of its fields. */
export function FormDialog({ title, verb, startIn, aside, onSubmit, onClose, children }: FormDialogProps) {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelectorAll("input")[startIn]?.select(), []);

  function submit(): void {
    if (form.current?.reportValidity()) onSubmit();
  }

  function press(event: KeyboardEvent): void {
    const hasOwnUse =
      event.target instanceof Element && event.target.matches("textarea, button:not(.chips *)");
    if (event.key !== "Enter" || hasOwnUse) return;
    event.preventDefault();
    submit();
  }

  const footer = (
    <>
      <span class="grow">{aside}</span>
      <Button look="primary" shortcut="Enter" onClick={submit}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} width={640} footer={footer} onClose={onClose}>
      <form ref={form} class="stack improvised" onKeyDown={press}>
        {children}
      </form>
    </Dialog>
  );
}
