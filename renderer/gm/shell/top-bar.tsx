import { CircleQuestionMark, Redo2, Undo2 } from "lucide-preact";
import { CampaignMenu } from "../campaigns";
import { aboutToRoll } from "../fight/about-to-roll";
import { useMenu } from "../native-menu";
import { SCREENS, screen } from "../navigation";
import { PlayersControls } from "../players";
import { EncounterMenu } from "../prepare";
import { PrintMenu } from "../print";
import { redo, redoLabel, undo, undoLabel } from "../store";
import { TvControls } from "../tv";
import { IconButton } from "../ui";
import { helpPage } from "./help";
import "./top-bar.css";

function Tab({ value, label }: (typeof SCREENS)[number]) {
  const open = () => {
    screen.value = value;
  };
  useMenu(value, open);
  return (
    <button type="button" aria-current={screen.value === value ? "page" : undefined} onClick={open}>
      {label}
    </button>
  );
}

function UndoButtons() {
  const undoes = undoLabel.value;
  const redoes = redoLabel.value;
  useMenu("undo", undo);
  useMenu("redo", redo);
  return (
    <>
      <IconButton
        label={undoes ? `Undo: ${undoes}` : "Undo"}
        icon={Undo2}
        disabled={!undoes}
        onClick={undo}
      />
      <IconButton
        label={redoes ? `Redo: ${redoes}` : "Redo"}
        icon={Redo2}
        disabled={!redoes}
        onClick={redo}
      />
    </>
  );
}

export function TopBar() {
  return (
    <header class="top-bar">
      <div class="row">
        <h1 class="visually-hidden">Riposte</h1>
        <CampaignMenu />
        <EncounterMenu />
      </div>
      <nav aria-label="Screens">
        {SCREENS.map((each) => (
          <Tab key={each.value} {...each} />
        ))}
      </nav>
      <div class="row">
        <UndoButtons />
        <IconButton
          label="Keys and gestures"
          icon={CircleQuestionMark}
          onClick={() => {
            helpPage.value = "shortcuts";
          }}
        />
        <PrintMenu />
        <PlayersControls />
        <TvControls aboutToRoll={aboutToRoll} />
      </div>
    </header>
  );
}
