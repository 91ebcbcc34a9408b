// A TV's own browser, which may be as old as Chromium 56. This file is served as it is, so it keeps to what that can run.
const picture = /** @type {HTMLImageElement} */ (document.querySelector("img"));
const note = /** @type {HTMLElement} */ (document.querySelector("p"));
const CHECK_MS = 3000;
/** @type {WebSocket} */
let socket;
let isAlive = false;

/** @param {object} message */
function say(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** @param {Blob} frame */
function draw(frame) {
  const isBlank = frame.size === 0;
  picture.hidden = isBlank;
  note.textContent = isBlank ? "Waiting for the GM" : "";
  URL.revokeObjectURL(picture.src);
  if (isBlank) say({ type: "drawn" });
  else picture.src = URL.createObjectURL(frame);
}

/** @param {import("../../../rules/protocol/devices").TableMessage} message */
function hear(message) {
  if (message.type === "key") localStorage.setItem("key", message.key);
  if (message.type === "notice") note.textContent = message.text;
  if (message.type !== "view" || !message.isWhole || message.parts.seat === "display") return;
  picture.hidden = true;
  note.textContent = "Waiting for the GM to admit this screen";
  say({ type: "join" });
}

function connect() {
  isAlive = true;
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => say({ type: "hello", key: localStorage.getItem("key") || undefined });
  socket.onmessage = ({ data }) => {
    isAlive = true;
    if (typeof data === "string") hear(JSON.parse(data));
    else draw(data);
  };
}

picture.onload = picture.onerror = () => say({ type: "drawn" });
// A click is the only way that a page can get rid of the browser's bars.
picture.onclick = () => {
  const page = document.documentElement;
  (page.requestFullscreen || Reflect.get(page, "webkitRequestFullscreen")).call(page);
};
connect();
setInterval(() => {
  if (isAlive && socket.readyState !== WebSocket.CLOSED) {
    isAlive = false;
    say({ type: "ping" });
    return;
  }
  note.textContent = "Looking for the table…";
  socket.close();
  connect();
}, CHECK_MS);
