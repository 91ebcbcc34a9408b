import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { on } from "../bridge";
import { CampaignDialogs } from "../campaigns";
import { CharactersScreen } from "../characters";
import { FightScreen } from "../fight/fight-screen";
import { ForecastButton } from "../forecast";
import { HeroFilesPreview } from "../hero-files";
import { MapImport } from "../import";
import { withGridOnOffer } from "../import/alignment";
import { MapView } from "../map/map-view";
import { screen } from "../navigation";
import { PrepareScreen } from "../prepare";
import { RulesScreen } from "../rules";
import { StatBlockPreview } from "../stat-blocks";
import { campaignFile, pending } from "../store";
import { TvMapTools, withPlayersSide } from "../tv";
import { dismissNotice, Toast } from "../ui";
import { Help } from "./help";
import { TopBar } from "./top-bar";
import "./shell.css";

const OVERLAYS = [withPlayersSide, withGridOnOffer];

/** Questions are answered on the card, wherever they came up. */
function followQuestions(): void {
  if (pending.value) screen.value = "fight";
}

const SCREENS = {
  fight: FightScreen,
  prepare: PrepareScreen,
  characters: CharactersScreen,
  rules: RulesScreen,
};

export function App() {
  useSignalEffect(followQuestions);
  useLayoutEffect(() => on("campaign.opened", dismissNotice), []);
  const current = screen.value;
  const Screen = SCREENS[current];
  return (
    <>
      <TopBar />
      <main class="workspace">
        {/* Ids repeat between campaigns, so nothing half done on a screen may outlive its own. */}
        <Screen key={campaignFile.value} />
        <MapView covered={current === "characters" || current === "rules"} overlays={OVERLAYS}>
          <ForecastButton />
          <TvMapTools />
        </MapView>
      </main>
      <MapImport />
      <StatBlockPreview />
      <HeroFilesPreview />
      <CampaignDialogs />
      <Help />
      <Toast />
    </>
  );
}
