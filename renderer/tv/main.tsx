import "../shared/zod-without-eval";
import "../shared/theme.css";
import "./tv.css";
import { render } from "preact";
import type { TvUpdate } from "../../rules/views/tv/feed";
import { createBattlefield } from "../battlefield";
import { drawOn } from "./draw";
import { JoinCard } from "./join-card";
import { Overlay } from "./overlay";
import { receive } from "./store";

declare global {
  interface Window {
    watchTable(listener: (update: TvUpdate) => void): void;
  }
}

const [mapHost, overlayHost] = [document.createElement("main"), document.createElement("div")];
document.body.append(mapHost, overlayHost);
render([<Overlay />, <JoinCard />], overlayHost);

const animate = drawOn(await createBattlefield(mapHost, { audience: "players" }));
window.watchTable((update) => {
  receive(update);
  animate(update);
});
