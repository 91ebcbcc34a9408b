import { expect, test } from "vitest";
import { x11Flags } from "./wayland.js";

const wayland = { XDG_SESSION_TYPE: "wayland", WAYLAND_DISPLAY: "wayland-0", DISPLAY: ":0" };

test("a Wayland session's X server is used", () => {
  expect(x11Flags("linux", wayland, ["--tv"])).toEqual(["--ozone-platform=x11"]);
  expect(x11Flags("linux", { ...wayland, XDG_SESSION_TYPE: "tty" }, [])).toEqual(["--ozone-platform=x11"]);
});

test.each([
  ["under X11", "linux", { XDG_SESSION_TYPE: "x11", DISPLAY: ":0" }, []],
  ["without an X server", "linux", { ...wayland, DISPLAY: undefined }, []],
  ["against the user's choice", "linux", wayland, ["--ozone-platform=wayland"]],
  ["twice", "linux", wayland, ["--ozone-platform=x11"]],
  ["on Windows", "win32", wayland, []],
  ["on macOS", "darwin", wayland, []],
])("X11 is not asked for %s", (_, platform, env, args) => {
  expect(x11Flags(platform, env, args)).toEqual([]);
});
