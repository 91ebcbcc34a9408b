// A launch mostly opens on the same ground as the last did, and the page can paint that while it waits for the campaign.
import { type Battlefield, paintPatternsAhead, patternsInUse } from "../../battlefield";

const STORAGE_KEY = "first-patterns";

export function paintFirstPatterns(): void {
  paintPatternsAhead(localStorage.getItem(STORAGE_KEY)?.split(",") ?? []);
}

export function noteFirstPatterns(battlefield: Battlefield): void {
  const stop = battlefield.onFrame(() => {
    stop();
    localStorage.setItem(STORAGE_KEY, [...patternsInUse].join());
  });
}
