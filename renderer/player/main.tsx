import "../shared/theme.css";
import "./base.css";
import { render } from "preact";
import { App } from "./app";
import { stayConnected } from "./connection";

document.getElementById("fallback")?.remove();
render(<App />, document.body);
stayConnected();
