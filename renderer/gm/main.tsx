import "../shared/zod-without-eval";
import "./ui";
import { render } from "preact";
import { App } from "./shell/app";
import { connect } from "./store";

await connect();
render(<App />, document.body);
