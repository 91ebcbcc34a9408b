import { expect, test } from "vitest";
import { Camera } from "./camera";

test("a point that a glide is about to leave behind is brought back", () => {
  let finishGlide;
  const frames = {
    request() {},
    glide(_, step) {
      finishGlide = () => step(1);
    },
  };
  const camera = new Camera({ clientWidth: 800, clientHeight: 600 }, frames);
  camera.reveal({ x: 100, y: 0 });
  camera.reveal({ x: 1, y: 0 });
  finishGlide();
  expect(camera.view.centre).toEqual({ x: 1, y: 0 });
});
