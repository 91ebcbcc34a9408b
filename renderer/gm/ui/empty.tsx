import type { ComponentChildren } from "preact";

/** What an empty place says: what is missing, and what to do next. */
export function Empty({
  title,
  advice,
  children,
}: {
  title: string;
  advice: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      <p>{advice}</p>
      {children}
    </div>
  );
}
