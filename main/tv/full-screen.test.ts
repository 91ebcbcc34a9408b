import { expect, test } from "vitest";
import { fullScreenOn } from "./full-screen";

test("on Linux the window manager makes the TV full screen", () => {
  expect(fullScreenOn("linux")).toMatchObject({ options: { fullscreen: true }, isTopmost: false });
});

test("on Windows the TV lies over the taskbar", () => {
  expect(fullScreenOn("win32")).toMatchObject({ options: { fullscreen: true }, isTopmost: true });
});

test("on macOS the TV covers its menu bar, and uses neither kind of full screen", () => {
  const { options, ...layer } = fullScreenOn("darwin");
  expect(layer).toEqual({ isTopmost: true, isOnEverySpace: true });
  expect(options).toMatchObject({ frame: false, fullscreenable: false, enableLargerThanScreen: true });
  expect(options.fullscreen ?? options.simpleFullscreen).toBeUndefined();
});
