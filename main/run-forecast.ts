import { forecastCommand } from "./forecast/command";
import startThread from "./forecast/thread?nodeWorker";

/** The app's own switches, and those that its launcher adds for Chromium. */
const NOT_THE_FORECASTS = /^--(forecast|no-sandbox|ozone-platform=.*|user-data-dir=.*)$/;

/** `--forecast`: no window is shown, and the campaign is only read. Resolves to the exit status. */
export function runForecast(args: string[]): Promise<number> {
  const own = args.filter((arg) => !NOT_THE_FORECASTS.test(arg));
  return forecastCommand(own, () => startThread({}));
}
