import "../shared/zod-without-eval";
import "./ui";
import { render } from "preact";
import { App } from "./shell/app";
import { connect } from "./store";
import { finishTypingBeforeLeaving, refuseOverlongText } from "./typing";

finishTypingBeforeLeaving();
refuseOverlongText();
await connect();
render(<App />, document.body);
