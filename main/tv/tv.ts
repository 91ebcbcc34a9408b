import { z } from "zod";
import type { Commit } from "../../rules/engine/protocol/campaign";
import type { TvStatus } from "../../rules/engine/protocol/tv";
import { campaignOf } from "../../rules/engine/records/state";
import { Feed } from "../../rules/engine/tv/feed";
import { centreOnFight, type Glass, outlineOf } from "../../rules/engine/tv/framing";
import { outlookOn } from "../../rules/engine/tv/player-view";
import {
  type Calibration,
  calibrationSchema,
  FIRST_PRESENTATION,
  type Presentation,
  pixelsPerInch,
  presentationSchema,
  USUAL_CALIBRATION,
} from "../../rules/engine/tv/presentation";
import { looksSame } from "../../rules/engine/tv/view-patch";
import type { Context } from "../context";
import type { Preference } from "../preferences";
import { displayOf, displaysBeside, nameOf, placeFor } from "./displays";
import { TvWindow } from "./tv-window";

/** An encounter's id means something only in its own campaign, so that is remembered too. */
const savedSchema = presentationSchema.extend({ campaign: z.string() });

/** Keeps the players' window where the GM wants it, and fed. */
export class Tv {
  readonly feed: Feed;
  status: TvStatus = { ...FIRST_PRESENTATION, place: "window", displays: [] };
  private readonly saved: Preference<z.infer<typeof savedSchema>>;
  private readonly calibrations: Preference<Record<string, Calibration>>;
  private readonly window: TvWindow;
  private surroundings: Pick<TvStatus, "place" | "displays" | "calibration"> = {
    place: "window",
    displays: [],
  };
  private glass: Glass = { width: 1920, height: 1080, pixelsPerInch: 50 };
  private calibrating = false;
  private listener?: Electron.WebContents;

  constructor(private readonly context: Context) {
    const { preference, send } = context;
    this.saved = preference("tv", savedSchema, { ...FIRST_PRESENTATION, campaign: "" });
    this.calibrations = preference("tv-sizes", z.record(z.string(), calibrationSchema), {});
    this.window = new TvWindow(context, {
      onResize: () => {
        this.measure();
        this.refresh();
      },
      onClosedByUser: () => this.present({ open: false }),
    });
    this.feed = new Feed((update) => {
      const { current } = this.window;
      if (current && current.webContents === this.listener) send(current, "tv.update", update);
    });

    if (this.saved.get().open) this.enterCampaign();
  }

  present(change: Partial<Presentation>): void {
    const { name, encounter: openEncounter } = campaignOf(this.context.campaign.state);
    const before = this.saved.get();
    const next = { ...before, campaign: name };
    const isShowing = before.open && before.encounter !== null;
    if (change.open && !isShowing) Object.assign(next, { encounter: openEncounter, mode: "live" });
    if (change.open && displaysBeside(this.context.gm.window).length === 0) next.display = "auto";
    Object.assign(next, change);

    this.saved.set(next);
    this.moveWindow();
    const isAnotherView = next.encounter !== before.encounter || next.framing !== before.framing;
    if (isAnotherView && !change.centre) this.aimAtFight();
    this.refresh();
  }

  /** Another campaign may have been left open on a surprise, so it waits for the GM to show it. */
  enterCampaign(): void {
    const { campaign, encounter } = this.saved.get();
    const isSame = campaign === campaignOf(this.context.campaign.state).name;
    this.present({ ...this.thawed(), encounter: isSame ? encounter : null });
  }

  /** A campaign that is renamed is still the one being shown. */
  follow(commit: Commit): void {
    const saved = this.saved.get();
    const { name } = campaignOf(this.context.campaign.state);
    if (saved.open && name !== saved.campaign) this.saved.set({ ...saved, campaign: name });
    this.refresh(commit);
  }

  calibrate(calibration: Calibration): void {
    const isAnotherSize = calibration.diagonal !== this.surroundings.calibration?.diagonal;
    this.calibrations.set({
      ...this.calibrations.get(),
      [nameOf(displayOf(this.window.current))]: calibration,
    });
    this.measure();
    if (isAnotherSize && this.saved.get().framing === "true-scale") this.aimAtFight();
    this.refresh();
  }

  showRuler(shown: boolean): void {
    this.calibrating = shown;
    this.refresh();
  }

  startFeeding(page: Electron.WebContents): void {
    this.listener = page;
    this.feed.resend();
  }

  /** Closes the window without forgetting that it was open. */
  shutDown(): void {
    this.window.moveTo(undefined);
  }

  /** Puts the window on its display, as the displays are now. */
  place(): void {
    this.moveWindow();
    this.refresh();
  }

  private moveWindow(): void {
    const saved = this.saved.get();
    const displays = displaysBeside(this.context.gm.window);
    const place = placeFor(saved.display, displays);
    const id = typeof place === "object" ? place.id : undefined;
    // Once it has had a display, it waits for one rather than jump onto the laptop.
    if (saved.open && id !== undefined && saved.display === "auto") this.saved.set({ ...saved, display: id });
    this.surroundings = {
      place: typeof place === "object" ? "display" : place,
      displays: displays.map((each) => ({ id: each.id, name: nameOf(each), inUse: each.id === id })),
    };
    this.window.moveTo(saved.open ? place : undefined);
    this.measure();
  }

  private refresh(commit?: Commit): void {
    const { campaign, gm, send } = this.context;
    const { campaign: _, ...presentation } = this.saved.get();
    const { glass, calibrating } = this;
    const shot =
      presentation.open && this.feed.show(campaign.state, { presentation, glass, calibrating }, commit);
    const status = {
      ...presentation,
      ...this.surroundings,
      outline: shot ? outlineOf(shot, glass) : undefined,
    };
    if (looksSame(status, this.status)) return;
    this.status = status;
    send(gm.window, "tv.changed", status);
  }

  /** A frozen picture does not outlive its campaign or the app, and going live instead might spoil something. */
  private thawed(): Partial<Presentation> {
    return this.saved.get().mode === "frozen" ? { mode: "black" } : {};
  }

  /** Comes after measuring, because how much fits on the TV depends on its size. */
  private aimAtFight(): void {
    const { state } = this.context.campaign;
    const saved = this.saved.get();
    if (!saved.encounter || !state.encounters.has(saved.encounter)) return;
    const { view } = outlookOn(state, saved.encounter);
    this.saved.set({ ...saved, centre: centreOnFight(view, saved, this.glass) });
  }

  private measure(): void {
    const window = this.window.current;
    if (!window) return;
    const display = displayOf(window);
    const calibration = this.calibrations.get()[nameOf(display)];
    const { width, height } = window.getContentBounds();
    this.glass = {
      width,
      height,
      pixelsPerInch: pixelsPerInch(display.size, calibration ?? USUAL_CALIBRATION),
    };
    this.surroundings = { ...this.surroundings, calibration };
  }
}
