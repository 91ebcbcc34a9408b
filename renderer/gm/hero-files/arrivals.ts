import { signal } from "@preact/signals";
import type { HeroFiles } from "../../../rules/protocol/heroes";
import { call } from "../bridge";
import { dismissNotice, warn } from "../ui";

/** The files whose preview is open. */
export const arrivals = signal<Omit<HeroFiles, "others">>();

/** Previews those of the files that hold characters, and gives the rest. Without any, the GM is asked to choose. */
export async function takeHeroFiles(paths?: string[]): Promise<string[]> {
  if (paths && !paths.some((path) => /\.(pdf|json)$/i.test(path))) return paths;
  const { readings, failures, others } = await call("heroes.read", paths);
  // More files may be dropped on an open preview. Of two for one hero, the higher level counts.
  const all = [...(arrivals.peek()?.readings ?? []), ...readings];
  const latest = [...Map.groupBy(all, ({ role, profile }) => `${role} ${profile.name}`).values()].flatMap(
    (those) =>
      those
        .sort((one, other) => Number(one.profile.sheet.level) - Number(other.profile.sheet.level))
        .slice(-1),
  );
  if (latest.length > 0) {
    dismissNotice();
    arrivals.value = { readings: latest, failures };
  } else if (failures.length > 0) warn(failures.join(" "));
  return others;
}
