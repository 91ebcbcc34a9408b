import "./first-read";
import "../shared/zod-without-eval";
import "./ui";
import { render } from "preact";
import { prepareToDraw } from "../battlefield";
import { paintFirstPatterns } from "./map/first-patterns";
import { App } from "./shell/app";
import { connect } from "./store";
import { finishTypingBeforeLeaving, refuseOverlongText } from "./typing";

finishTypingBeforeLeaving();
refuseOverlongText();
paintFirstPatterns();
void prepareToDraw();
void connect().then(() => render(<App />, document.body));
