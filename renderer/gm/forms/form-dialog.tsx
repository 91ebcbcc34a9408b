import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Dialog } from "../ui";

interface FormDialogProps {
  title: string;
  /** What its button does. */
  verb: string;
  /** The label of the field to start in. Without one, the first. */
  startIn?: string;
  aside?: ComponentChildren;
  onSubmit(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A short form that Enter sends from any of its fields. */
export function FormDialog({ title, verb, startIn, aside, onSubmit, onClose, children }: FormDialogProps) {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const inputs = [...(form.current?.querySelectorAll("input") ?? [])];
    (inputs.find(({ ariaLabel }) => ariaLabel === startIn) ?? inputs[0])?.select();
  }, []);

  function submit(): void {
    if (form.current?.reportValidity()) onSubmit();
  }

  function press(event: KeyboardEvent): void {
    const hasOwnUse =
      event.target instanceof Element &&
      event.target.matches("textarea, .popover *, button:not(.chips *, .segmented *)");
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
    <Dialog title={title} width={720} footer={footer} onClose={onClose}>
      <form ref={form} class="stack improvised" onKeyDown={press}>
        {children}
      </form>
    </Dialog>
  );
}
