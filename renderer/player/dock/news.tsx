import { view } from "../connection";

/** What has just happened, as the TV tells it. */
export function News() {
  const news = view.value?.news ?? [];
  return news.length > 0 ? <p class="news">{news.join(" · ")}</p> : null;
}
