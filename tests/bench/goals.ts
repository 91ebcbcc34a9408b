import { figure, type Reading } from "./timing";

type Goal = { atMost: number } | { atLeast: number };

const GOALS = {
  dragMs: { atMost: 1 },
  dragGrowth: { atMost: 1.5 },
  pickupMs: { atMost: 8 },
  areaMs: { atMost: 2 },
  lightMs: { atMost: 4 },
  oddsMs: { atMost: 8 },
  sightSpeedup: { atLeast: 3 },
  pathSpeedup: { atLeast: 2 },
  commandMs: { atMost: 16 },
  historyGrowth: { atMost: 1.2 },
  frameMs: { atMost: 4 },
  ordinaryCommandMs: { atMost: 16 },
  ordinaryFrameMs: { atMost: 4 },
  startRatio: { atMost: 2.5 },
  idleFrames: { atMost: 0 },
  tapMs: { atMost: 100 },
  browserTvFps: { atLeast: 10 },
  gridMs: { atMost: 2000 },
  fightsPerCpuSecond: { atLeast: 150 },
  forecastFirstMs: { atMost: 300 },
  suggestMs: { atMost: 50 },
  steadyWins: { atLeast: 0.65 },
  sharpWins: { atLeast: 0.55 },
  unfinished: { atMost: 0.01 },
} satisfies Record<string, Goal>;

export type Readings = Partial<Record<keyof typeof GOALS, Reading>>;

function inOrder(readings: Readings) {
  return Object.entries<Goal>(GOALS).flatMap(([key, goal]) => {
    const reading = readings[key as keyof Readings];
    return reading ? [{ key, goal, value: figure(reading.value), detail: reading.detail }] : [];
  });
}

export function asJson(readings: Readings): string {
  return JSON.stringify(Object.fromEntries(inOrder(readings).map(({ key, value }) => [key, value])));
}

const HEADINGS = ["Figure", "Result", "Goal", "Met", "Detail"];

/** In Markdown, so that it reads well in a terminal and can be pasted into the manual. */
export function asTable(readings: Readings): string {
  const rows = inOrder(readings).map(({ key, goal, value, detail }) => {
    const [wanted, isMet] =
      "atMost" in goal
        ? [`at most ${goal.atMost}`, value <= goal.atMost]
        : [`at least ${goal.atLeast}`, value >= goal.atLeast];
    return [key, String(value), wanted, isMet ? "yes" : "NO", detail];
  });
  const widths = [18, 6, 13, 3, 6];
  const rule = widths.map((width) => "-".repeat(width));
  return [HEADINGS, rule, ...rows]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
