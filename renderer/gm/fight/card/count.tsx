import { Minus, Plus } from "lucide-preact";
import { IconButton } from "../../ui";

/** More than this are not taken in at a glance. */
const MOST_PIPS = 6;

interface CountProps {
  name: string;
  count: number;
  most?: number;
  onChange(count: number): void;
}

/** A click on a full pip spends one, and on an empty pip gives one back. */
function Pips({ name, count, most = 0, onChange }: CountProps) {
  return (
    <fieldset class="pool" aria-label={`${name}: ${count} of ${most}`}>
      {Array.from({ length: most }, (_, index) => {
        const isUnspent = index < count;
        const label = `${isUnspent ? "Spend" : "Restore"}: ${name}`;
        return (
          <button
            type="button"
            aria-label={label}
            title={label}
            onClick={() => onChange(count + (isUnspent ? -1 : 1))}
          >
            <span class="pip" data-unspent={isUnspent} />
          </button>
        );
      })}
    </fieldset>
  );
}

export function Count(props: CountProps) {
  const { name, count, most, onChange } = props;
  if (most && most <= MOST_PIPS) return <Pips {...props} />;
  return (
    <>
      <IconButton
        label={`One fewer: ${name}`}
        icon={Minus}
        disabled={count <= 0}
        onClick={() => onChange(count - 1)}
      />
      <IconButton
        label={`One more: ${name}`}
        icon={Plus}
        disabled={count >= (most ?? Infinity)}
        onClick={() => onChange(count + 1)}
      />
      <b>
        {count}
        {most !== undefined && <small>/{most}</small>}
      </b>
    </>
  );
}
