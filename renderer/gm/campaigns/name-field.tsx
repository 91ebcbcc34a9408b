import { nameSchema } from "../../../rules/records/shapes";

export function NameField({ name, onChange }: { name: string; onChange(name: string): void }) {
  return (
    <label class="stack">
      <span class="eyebrow">Name</span>
      <input
        autofocus
        maxLength={nameSchema.maxLength ?? undefined}
        value={name}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
