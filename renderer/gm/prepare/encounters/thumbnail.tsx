import { useEffect, useRef, useState } from "preact/hooks";
import { field } from "../../map/state/field";
import { sceneOf } from "../../map/state/scene";
import { campaignFile, state } from "../../store";
import { warn } from "../../ui";

const [WIDTH, HEIGHT] = [320, 180];

/** A thumbnail waits for the GM to pause, so that it never slows a sketch. */
const SETTLE_MS = 500;

const painted = new Map<string, { from: string; url: string }>();

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** Rows are never changed in place, so their identities tell whether a scene is the same. */
function fingerprint(rows: readonly object[]): string {
  const sum = rows.reduce((total: number, row) => {
    const serial = serials.get(row) ?? ++lastSerial;
    serials.set(row, serial);
    return total + serial;
  }, 0);
  return `${rows.length} ${sum}`;
}

export function Thumbnail({ encounter }: { encounter: string }) {
  const key = `${campaignFile.value} ${encounter}`;
  const [url, setUrl] = useState(painted.get(key)?.url);
  const [inView, setInView] = useState(false);
  const frame = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);

  async function paint(): Promise<void> {
    const battlefield = field.peek();
    if (!battlefield || !state.peek().encounters.has(encounter)) return;
    const scene = sceneOf(state.peek(), encounter);
    const from = fingerprint(
      [scene.map, scene.patches, scene.props, scene.strokes, scene.barriers, scene.tokens].flat(),
    );
    if (painted.get(key)?.from !== from) {
      painted.set(key, { from, url: await battlefield.thumbnail(scene, WIDTH, HEIGHT) });
    }
    setUrl(painted.get(key)?.url);
  }

  useEffect(() => {
    if (!inView) return;
    const timer = setTimeout(() => paint().catch(warn), url ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [inView, key, state.value, field.value]);

  return (
    <span ref={frame} class="thumbnail">
      {url && <img src={url} alt="" draggable={false} />}
    </span>
  );
}
