import { app, dialog } from "electron";
import { handleFileCalls } from "./campaign/file-calls";
import { openFirstCampaign } from "./campaign/first-campaign";
import { OpenCampaign } from "./campaign/open-campaign";
import { handlePlayCalls } from "./campaign/play-calls";
import { Shelf } from "./campaign/shelf";
import { Switcher } from "./campaign/switcher";
import { type CommandLine, commandLineSchema } from "./command-line";
import { createContext } from "./context";
import { messageOf } from "./errors";
import { listenForCalls } from "./ipc";
import { setUpMaps } from "./maps";
import { setUpPaper } from "./paper";
import { isCampaignFile } from "./storage/file-names";
import { setUpPlayers } from "./table-server";
import { setUpTv } from "./tv";
import { GmWindow } from "./windows/gm-window";
import { setMenu } from "./windows/menu";
import { serveScheme } from "./windows/scheme";
import { lockDown } from "./windows/security";

type Request = Pick<CommandLine, "files" | "tv" | "players">;

/** The app as the GM uses it. */
export async function runTable(commandLine: CommandLine): Promise<void> {
  const started = start(commandLine);
  const ask = (request: Request) => started.then((obey) => obey(request)).catch(console.error);
  app.on("second-instance", (_event, _args, _folder, theirs) => {
    const request = commandLineSchema.safeParse(theirs);
    if (request.success) ask(request.data);
  });
  app.on("open-file", (event, file) => {
    event.preventDefault();
    ask({ files: [file], tv: false, players: false });
  });

  try {
    await started;
  } catch (error) {
    dialog.showErrorBox("Riposte cannot start", messageOf(error));
    throw error;
  }
  await ask({ ...commandLine, files: commandLine.files.filter((file) => !isCampaignFile(file)) });
}

/** Returns what carries out a launch's request, be it this launch or a later one. */
async function start(commandLine: CommandLine) {
  const gm = new GmWindow();
  const shelf = new Shelf();
  setMenu(gm);
  const first = await openFirstCampaign(shelf, commandLine.files.findLast(isCampaignFile));
  const campaign = new OpenCampaign(first.campaign);

  await app.whenReady();
  lockDown();
  serveScheme(() => campaign.pictures);
  listenForCalls();
  const window = gm.open();
  window.on("closed", () => app.quit());

  const switcher = new Switcher(campaign, shelf, gm);
  if (first.refusal) switcher.reportRefusal(first.refusal);
  const write = handlePlayCalls(campaign, switcher, gm);
  handleFileCalls(campaign, switcher, shelf, window);
  app.once("will-quit", (event) => {
    event.preventDefault();
    switcher.close().finally(() => app.exit());
  });

  const context = createContext(campaign, gm);
  setUpMaps(context);
  setUpPaper(context);
  const tv = setUpTv(context);
  const players = setUpPlayers({ context, tv, write }, commandLine.listen);

  return async ({ files, tv: wantsTv, players: wantsPlayers }: Request) => {
    gm.bringToFront();
    for (const file of files) {
      if (isCampaignFile(file)) await switcher.open(file);
      else gm.handOver("open-file", { path: file, onTv: wantsTv });
    }
    if (wantsTv) tv.present({ open: true });
    if (wantsPlayers) await players.open();
  };
}
