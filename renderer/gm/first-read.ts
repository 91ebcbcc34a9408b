import { call } from "./bridge";

// The first use of `localStorage` waits for the main process, which is about to be busy.
localStorage.key(0);

/** Asked for before any other script runs, so that the main process opens the campaign meanwhile. */
export const firstRead = call("campaign.read");
