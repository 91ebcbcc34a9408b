import { signal } from "@preact/signals";
import { ICON_CREDIT } from "../../../rules/basics/icons";
import { games } from "../../../rules/games";
import { WheelSetting } from "../map/camera/wheel-setting";
import { useMenu } from "../native-menu";
import { system } from "../system";
import { Dialog, shortcutsInForce, useShortcut } from "../ui";
import "./help.css";

export const helpPage = signal<"shortcuts" | "about">();

const COMMAND = system === "mac" ? "Cmd" : "Ctrl";

const GESTURES = [
  ["Move a token", "Drag"],
  ["Move it despite the rules", "Alt+drop"],
  ["Turn a selected token", "Drag its dot"],
  ["Target a foe; open a door", "Click"],
  ["Select several", "Drag a box"],
  ["Select a foe, or one more", "Shift+click"],
  ["Conditions, height, hiding", "Right-click"],
  ["Pan", "Right-drag"],
  ["Zoom", "Wheel or pinch"],
];

const MENU_KEYS = [
  ["Undo", `${COMMAND}+Z`],
  ["Redo", `${COMMAND}+Shift+Z`],
  ["Change screen", `${COMMAND}+1 to 4`],
  ["Show or close the TV", `${COMMAND}+T`],
  ["Import a map", `${COMMAND}+I`],
  ["Print the party", `${COMMAND}+P`],
];

function keyCap(key: string): string {
  const words = key
    .replace(/^ArrowUp/, "Arrows")
    .replace("+Arrow", "+")
    .replace("Escape", "Esc");
  return words.replace(/(^|\+)[a-z]$/, (letter) => letter.toUpperCase());
}

function Section({ title, lines }: { title: string; lines: (string | undefined)[][] }) {
  return (
    <section>
      <h3 class="eyebrow">{title}</h3>
      <ul>
        {lines.map(([does, how]) => (
          <li class="row">
            <span class="grow">{does}</span>
            <kbd>{how}</kbd>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Shortcuts() {
  return (
    <div class="shortcut-sheet">
      <Section title="On the map" lines={GESTURES} />
      <Section title="Anywhere" lines={MENU_KEYS} />
      <Section
        title="On this screen"
        lines={shortcutsInForce().map(({ key, does }) => [does, keyCap(key)])}
      />
    </div>
  );
}

function About() {
  return (
    <>
      <p>An offline battle map with the rules built in. Free software, under the MIT licence.</p>
      {games.map(({ title, credit }) => (
        <p class="muted">
          <strong>{title}.</strong> {credit}
        </p>
      ))}
      <p class="muted">{ICON_CREDIT}. Interface icons by Lucide, ISC licence.</p>
      <p class="muted">
        Atkinson Hyperlegible Next by the Braille Institute and Figtree by Erik Kennedy, SIL Open Font
        Licence.
      </p>
    </>
  );
}

export function Help() {
  const show = (page: typeof helpPage.value) => () => {
    helpPage.value = page;
  };
  useMenu("shortcuts", show("shortcuts"));
  useMenu("about", show("about"));
  useShortcut({ key: "?", does: "Show this sheet" }, show("shortcuts"));
  if (!helpPage.value) return null;
  return helpPage.value === "about" ? (
    <Dialog title="About Riposte" onClose={show(undefined)}>
      <About />
    </Dialog>
  ) : (
    <Dialog title="Keys and gestures" width={980} footer={<WheelSetting />} onClose={show(undefined)}>
      <Shortcuts />
    </Dialog>
  );
}
