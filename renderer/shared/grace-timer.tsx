import { useEffect, useState } from "preact/hooks";
import "./grace-timer.css";

/** Counts down once from when it is mounted; give it a new `key` to start again. Sized by the surrounding text. */
export function GraceTimer({ seconds }: { seconds: number }) {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => setLeft(left - 1), 1000);
    return () => clearTimeout(timer);
  }, [left]);
  return (
    <span class="grace-timer" role="timer" data-over={left <= 0} style={{ "--left": left / seconds }}>
      {left > 0 ? `${left} s to declare` : "Time is up"}
    </span>
  );
}
