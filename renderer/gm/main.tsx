import "../shared/zod-without-eval";
import "./ui";
import { render } from "preact";
import { App } from "./shell/app";
import { connect } from "./store";
import { finishTypingBeforeLeaving } from "./typing";

finishTypingBeforeLeaving();
await connect();
render(<App />, document.body);
