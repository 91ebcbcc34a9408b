import { mkdirSync } from "node:fs";
import { app } from "electron";
import { parseCommandLine, USAGE } from "./command-line";
import { messageOf, UNCAUGHT } from "./errors";
import { runSheets } from "./run-sheets";
import { runTable } from "./run-table";
import { declareScheme } from "./windows/scheme";

async function main(): Promise<void> {
  const commandLine = parseCommandLine(process.argv.slice(1), process.cwd(), process.defaultApp);
  if (commandLine.help) {
    console.log(USAGE);
    return app.exit(0);
  }
  if (commandLine.userDataDir) app.setPath("userData", commandLine.userDataDir);
  mkdirSync(app.getPath("userData"), { recursive: true });
  declareScheme();

  if (commandLine.sheets) {
    await runSheets(commandLine, commandLine.sheets);
    return app.exit(0);
  }
  // If Riposte is already running, asking for the lock hands it this command line.
  if (!app.requestSingleInstanceLock(commandLine)) return app.exit(0);
  await runTable(commandLine);
}

// Electron would otherwise stop the game with a stack trace in a dialog. The file is safe either way.
process.on("uncaughtException", (error) => console.error(UNCAUGHT, error));

main().catch((error) => {
  console.error(`riposte: ${messageOf(error)}`);
  app.exit(1);
});
