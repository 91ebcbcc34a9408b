import { useSignalEffect } from "@preact/signals";
import { CampaignDialogs } from "../campaigns";
import { CharactersScreen } from "../characters";
import { FightScreen } from "../fight/fight-screen";
import { MapImport } from "../import";
import { MapView } from "../map/map-view";
import { screen } from "../navigation";
import { PrepareScreen } from "../prepare";
import { RulesScreen } from "../rules";
import { pending } from "../store";
import { Toast } from "../ui";
import { Help } from "./help";
import { TopBar } from "./top-bar";
import "./shell.css";

/** Questions are answered on the card, wherever they came up. */
function followQuestions(): void {
  if (pending.value) screen.value = "fight";
}

export function App() {
  useSignalEffect(followQuestions);
  const current = screen.value;
  return (
    <>
      <TopBar />
      <main class="workspace" data-screen={current}>
        {current === "fight" && <FightScreen />}
        {current === "prepare" && <PrepareScreen />}
        {current === "characters" && <CharactersScreen />}
        {current === "rules" && <RulesScreen />}
        <MapView covered={current === "characters" || current === "rules"} />
      </main>
      <MapImport />
      <CampaignDialogs />
      <Help />
      <Toast />
    </>
  );
}
