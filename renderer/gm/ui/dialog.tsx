import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button";

interface DialogProps {
  title: string;
  width?: number;
  /** Buttons along the bottom. Give the likely one `autofocus`. */
  footer?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, width = 480, footer, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // Left alone, the focus would go to Close, as if that were the thing to do.
    if (!dialog.current?.querySelector("[autofocus]")) dialog.current?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={title}
      style={{ "--width": `${width}px` }}
      onClose={onClose}
    >
      <div class="dialog-head row">
        <h2 class="grow">{title}</h2>
        <IconButton label="Close" icon={X} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {footer && <div class="dialog-foot row">{footer}</div>}
    </dialog>
  );
}
