// A feature as it is being read.
import type { Activity, ConditionStep, Feature, Step, StepOf, Trigger } from "../../records/features/feature";
import { flattened } from "../../records/features/nesting";
import type { Passive } from "../../records/features/passives";
import type { Requirement } from "../../records/features/requirements";

/** What the reader knows of the creature, besides the entry. */
export interface Context {
  /** "traits", "actions", "bonus actions", "reactions" or "legendary actions". "hit" is what follows a weapon's damage. */
  section: string;
  /** Finds the words by which the text calls its creature. */
  self: RegExp;
  name?: string;
  /** "medium" and the like. */
  size: string;
  speed?: number;
  /** Its bonus, which sets the escape DC of a grapple that gives none. */
  athletics?: number;
  weapons: { name: string; feet: number; isMelee: boolean }[];
  /** Its other features, which an entry may use by name. */
  features: Feature[];
}

export type End = Pick<ConditionStep, "rounds" | "rolledRounds" | "ends" | "usersTurn" | "hold">;
type Guarded = { when?: Requirement[] };

export class Reading {
  readonly feature: Feature;
  readonly context: Context;
  readonly activity: Partial<Activity> & { steps: Step[] } = { steps: [] };
  trigger?: Trigger;
  /** Where a sentence's steps go, and where the next step goes. */
  base = this.activity.steps;
  into = this.base;
  /** Whom "it" stands for. */
  subject: "self" | "target";
  /** What an "if" or a "while" earlier in the sentence asks. */
  guard: Requirement[] = [];
  /** What a trailing "if" would be about. */
  last?: Guarded;
  save?: StepOf<"save">;
  /** The list that the save is in, and the second save of an effect that comes in two stages. */
  aroundSave = this.base;
  secondSave?: StepOf<"save">;
  /** Every condition so far with the list that it is in, and those of them whose end has not been told. */
  readonly conditions = new Map<ConditionStep, Step[]>();
  unended: ConditionStep[] = [];
  /** The condition that the rest hang on, and after "while poisoned" the one that is being told of. */
  main?: ConditionStep;
  during?: ConditionStep;
  readonly followers = new Map<ConditionStep, ConditionStep>();
  /** An end that was told before its effect: "For 1 minute, …". */
  endToCome?: End;
  /** The condition whose ends this sentence is listing. */
  ending?: ConditionStep;
  /** Steps that come after all the rest, though they were told first. */
  afterwards: Step[] = [];
  /** How many passives, conditions and pushes this sentence has told of. */
  changesInSentence = 0;
  /** A trait has said that it takes an action, or a reaction. */
  takes?: "action" | "reaction";
  /** Some creatures were left out of the aim because they always save. */
  someAlwaysSave = false;
  /** How far "the aura" of a later sentence reaches, and when it is there. */
  aura?: { feet: number; when: Requirement[] };
  /** What it leaves in its area, once its other steps are done. */
  zone?: StepOf<"zone">;
  /** Those near it whom the sentence is about, if not its bearer alone. */
  among?: Pick<Passive, "aura" | "when">;
  /** After "advantage on", more rolls may be listed. */
  edge?: "advantage" | "disadvantage";

  constructor(name: string, context: Context) {
    this.feature = { name };
    this.context = context;
    this.subject = context.section === "traits" ? "self" : "target";
    if (context.section === "hit") this.on({ event: "hits" });
  }

  /** Whether what it says holds always, and is not the outcome of something. */
  get isStanding(): boolean {
    return this.context.section === "traits" && !this.trigger && !this.activity.cost && !this.takes;
  }

  /** Whether nothing has yet come of the action or the trigger that is being read. */
  get isOpening(): boolean {
    return (
      !this.isStanding && this.context.section !== "hit" && (this.trigger ?? this.activity).steps.length === 0
    );
  }

  get isEmpty(): boolean {
    const { passives, triggers = [] } = this.feature;
    return (
      !passives &&
      !this.zone &&
      this.activity.steps.length === 0 &&
      triggers.every(({ steps }) => steps.length === 0)
    );
  }

  /** Whether the last thing told hangs on a save or an "if" that the next sentence does not. */
  get isInBranch(): boolean {
    return this.into !== this.base || this.guard.length > 0 || this.base.at(-1)?.kind === "save";
  }

  beginSentence(): void {
    this.into = this.base;
    this.guard = [];
    this.changesInSentence = 0;
    this.last = this.during = this.endToCome = this.ending = this.edge = this.among = undefined;
  }

  /** The steps that follow go here, and with `stays` those of later sentences too. */
  enter(steps: Step[], stays = false): void {
    this.into = steps;
    if (stays) this.base = steps;
  }

  on(head: Omit<Trigger, "steps">, steps: Step[] = []): Trigger {
    const when = [...this.guard, ...(head.when ?? [])];
    const cost =
      this.context.section === "reactions" || this.takes === "reaction" ? { cost: "reaction" as const } : {};
    const trigger = { ...head, ...cost, ...(when.length > 0 && { when }), steps };
    this.feature.triggers = [...(this.feature.triggers ?? []), trigger];
    this.trigger = this.last = trigger;
    this.guard = [];
    this.enter(steps, true);
    return trigger;
  }

  /** A trait whose trigger left nothing lasting may go on to what holds always. */
  standAgain(): void {
    if (this.context.section !== "traits" || !this.trigger?.steps.length || this.conditions.size > 0) return;
    this.trigger = undefined;
    this.enter(this.activity.steps, true);
  }

  /** Goes on to the other branch. False if an effect still waits for its end, which might then be taken from there. */
  turnsToOtherBranch(): boolean {
    if (this.unended.some(({ saveEnds }) => !saveEnds)) return false;
    this.unended = [];
    return true;
  }

  /** A trigger beside the one that is being read. */
  also(trigger: Trigger): void {
    this.feature.triggers = [...(this.feature.triggers ?? []), trigger];
  }

  add<Some extends Step>(step: Some): Some {
    // Damage that stands directly in a hit is rolled with the blow, and so a critical doubles it.
    if (this.guard.length > 0 && step.kind === "damage") {
      const guarded = { ...step, when: this.guard };
      this.into.push(guarded);
      this.last = guarded;
      return guarded;
    }
    if (this.guard.length > 0) {
      const steps: Step[] = [];
      this.into.push({ kind: "if", when: this.guard, steps });
      this.guard = [];
      this.into = steps;
    }
    this.into.push(step);
    if (step.kind === "condition" || step.kind === "push") this.changesInSentence++;
    this.last = step;
    return step;
  }

  /** Adds a step that befalls the subject of the sentence. */
  befalls<Some extends Step>(step: Some): Some {
    return this.add(this.subject === "self" ? { ...step, on: "self" } : step);
  }

  condition(name: string, more: Partial<ConditionStep> = {}): ConditionStep {
    const { during, endToCome } = this;
    if (during) this.into = this.conditions.get(during) ?? this.into;
    const step = this.befalls<ConditionStep>({ kind: "condition", name, ...endToCome, ...more });
    this.conditions.set(step, this.into);
    if (name === "prone") return step;
    if (during) this.followers.set(step, during);
    else if (!endToCome && !more.hold && !more.ends) this.unended.push(step);
    if (!during && (this.unended.length <= 1 || more.hold)) this.main = step;
    return step;
  }

  /** Makes a condition come and go with another, though a later sentence told of it. */
  follow(follower: ConditionStep, leader: ConditionStep): void {
    const [from = [], to = from] = [this.conditions.get(follower), this.conditions.get(leader)];
    this.followers.set(follower, leader);
    if (flattened(to).includes(follower)) return;
    to.push(...from.splice(from.indexOf(follower), 1));
    this.conditions.set(follower, to);
  }

  /** The condition that carries a lasting effect on the subject. It takes the feature's name if there is none yet. */
  carrier(): ConditionStep {
    const isOwn = ({ on }: ConditionStep) => (on === "self") === (this.subject === "self");
    const told = this.endToCome && this.main?.name === this.feature.name ? this.main : undefined;
    return this.during ?? told ?? this.unended.findLast(isOwn) ?? this.condition(this.feature.name);
  }

  /** A passive of the feature itself, or of its weapon. */
  always(own: Passive): void {
    const { among } = this;
    const passive = among ? { ...own, ...among, when: [...(among.when ?? []), ...(own.when ?? [])] } : own;
    this.feature.passives = [...(this.feature.passives ?? []), passive];
    if (this.isStanding) this.changesInSentence++;
    this.last = passive;
  }

  /** The subject has these: always, or for as long as the effect lasts. False if they cannot be put on it. */
  has(...passives: Passive[]): boolean {
    if (!this.isAboutBearer || (this.during && this.guard.length > 0)) return false;
    if (!this.isStanding) {
      const carrier = this.carrier();
      carrier.passives = [...(carrier.passives ?? []), ...passives];
      return true;
    }
    for (const passive of passives) {
      const when = [...this.guard, ...(passive.when ?? [])];
      this.always(when.length > 0 ? { ...passive, when } : passive);
    }
    return true;
  }

  /** Whether the subject is the one who bears the trait, or the condition that is being told of. */
  get isAboutBearer(): boolean {
    if (this.isStanding) return this.subject === "self";
    return !this.during || (this.during.on === "self") === (this.subject === "self");
  }

  meanwhile(trigger: Trigger, carrier = this.carrier()): void {
    carrier.triggers = [...(carrier.triggers ?? []), trigger];
  }

  /** Those that an end would be about: the conditions whose end has not been told, or else the main one. */
  get ended(): ConditionStep[] {
    return this.unended.length > 0 ? this.unended : [this.main].filter((each) => each !== undefined);
  }

  lasts(end: Partial<ConditionStep>): boolean {
    const steps = this.ended;
    // One end cannot be for both the user and its target, since "its turn" is only one's.
    if (new Set(steps.map(({ on }) => on)).size > 1) return false;
    for (const step of steps) Object.assign(step, end);
    this.unended = [];
    return steps.length > 0;
  }
}
