import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { listed, singular } from "../basics/words";
import { checked } from "../engine/core/checked";
import { command } from "../engine/core/command";
import { foesToAward } from "../engine/fight/beaten";
import { characterSchema, MOST_EXPERIENCE } from "../records/character";
import { coinsIn, withCoins } from "../records/coins";
import { gearLines, withCount } from "../records/gear";
import { campaignOf, rowOf } from "../records/lookup";
import { idSchema } from "../records/shapes";
import { experienceWith, withLoot } from "./loot";
import { inTrueForm } from "./true-form";

const shareSchema = z.object({ character: idSchema, loot: z.string().trim().max(2_000) });

/** "40 silver, a ring" is two things, and "1,200 gold" and "Mace, +1" are one each. */
const thingsIn = (loot: string) =>
  loot.split(/[;\n]|,(?!\d{3}\b| ?\+\d\s*(?:[,;\n]|$))/).flatMap((thing) => thing.trim() || []);

/** More of what the gear already counts, such as arrows, is added to that count, and money to the purse. */
function restocked(gear: string, things: string[]): { gear: string; others: string[] } {
  const stocked = { gear, others: [] as string[] };
  for (const thing of things) {
    const [found] = gearLines(thing);
    const wanted = singular(found?.name ?? "").toLowerCase();
    const own = gearLines(stocked.gear).find(({ name }) => singular(name).toLowerCase() === wanted);
    const money = coinsIn(thing);
    if (own?.count !== undefined)
      stocked.gear = withCount(stocked.gear, own, own.count + (found?.count ?? 1));
    else if (money) stocked.gear = withCoins(stocked.gear, money.coin, money.count);
    else stocked.others.push(thing);
  }
  return stocked;
}

export const awardCommands = {
  /** Everyone with a share gets the same experience. */
  award: command(
    z.object({ experience: z.int().min(0).max(MOST_EXPERIENCE), shares: z.array(shareSchema).max(1_000) }),
    (play, { experience, shares }) => {
      const tell = (words: string) => play.log({ text: `${words}.`, headline: words });
      const heroes = shares.map(({ character, loot }) => ({
        hero: rowOf(play.state, "characters", character),
        things: thingsIn(loot),
      }));
      if (heroes.length > 0 && experience > 0) {
        const gain = heroes.length === 1 ? "gains" : "each gain";
        tell(`${listed(heroes.map(({ hero }) => hero.name))} ${gain} ${experience} experience`);
      }
      for (const { hero: before, things } of heroes) {
        const { hero, written, unplayed } = inTrueForm(before, (own) =>
          withLoot(play.state.game, own, things),
        );
        const { gear, others } = restocked(hero.gear, written);
        const loot = [hero.loot ?? [], others].flat().join("\n").trim();
        const total = experienceWith(play.state.game, hero, experience);
        const richer = { ...hero, gear, loot: loot || undefined, experience: total || undefined };
        play.put("characters", [checked(characterSchema, richer)]);
        if (things.length > 0) tell(`${hero.name} takes ${listed(things)}`);
        const noted = others.filter((thing) => unplayed.includes(thing));
        if (noted.length > 0)
          play.log({ text: `Only noted on the sheet, and not played: ${listed(noted)}.`, secret: true });
      }
      if (play.events.length === 0) throw new Refusal("Type some experience or loot first.");
      if (heroes.length > 0 && experience > 0) {
        const paidFor = foesToAward(play.state, campaignOf(play.state).encounter);
        play.put(
          "tokens",
          paidFor.map(({ token }) => ({ ...token, beaten: "settled" })),
        );
      }
      return "Award experience and loot";
    },
  ),
};
