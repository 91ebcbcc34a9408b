import path from "node:path";
import { expect, test } from "vitest";
import { parseCommandLine } from "./command-line";

const here = path.resolve("games");
const parse = (...args) => parseCommandLine(args, here);

test("files are found from where the command was typed, in any order with the options", () => {
  const expected = {
    files: [path.join(here, "My Night.riposte")],
    tv: true,
    sheets: path.join(here, "out.pdf"),
  };
  expect(parse("My Night.riposte", "--tv", "--sheets", "out.pdf")).toMatchObject(expected);
  expect(parse("--sheets=out.pdf", "--tv", "My Night.riposte")).toMatchObject(expected);
});

test("Chromium's switches, the user data folder and the app's own path are not files", () => {
  const args = ["--inspect=0", ".", "--no-sandbox", "--user-data-dir", "clean", "map.dd2vtt"];
  expect(parseCommandLine(args, here, true)).toMatchObject({
    files: [path.join(here, "map.dd2vtt")],
    userDataDir: path.join(here, "clean"),
    tv: false,
  });
});

test("--listen takes a port, with or without an address, and says so otherwise", () => {
  expect(parse("--players", "--listen", "7421")).toMatchObject({ players: true, listen: { port: 7421 } });
  expect(parse("--listen=10.0.0.5:80").listen).toEqual({ address: "10.0.0.5", port: 80 });
  for (const wrong of [[], ["99999"], ["wifi:80"], ["10.0.0.5"]])
    expect(() => parse("--listen", ...wrong)).toThrow("--listen needs a port");
});

test.each([[["--sheets"]], [["--sheets="]], [["--sheets", "--tv"]]])("%j asks for the PDF's name", (args) => {
  expect(() => parse(...args)).toThrow("--sheets needs the name of the PDF");
});
