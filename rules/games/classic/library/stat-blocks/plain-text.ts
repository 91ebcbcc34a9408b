const ENTITIES = new Map(
  Object.entries({
    amp: "&",
    nbsp: " ",
    minus: "-",
    ndash: "-",
    mdash: "—",
    times: "×",
    rsquo: "'",
    apos: "'",
    quot: '"',
    lt: "<",
    gt: ">",
  }),
);

function decodeEntity(whole: string, name: string): string {
  if (!name.startsWith("#")) return ENTITIES.get(name) ?? whole;
  const code = Number(name.slice(1).replace(/^x/i, "0x"));
  return code > 0 && code < 0xd800 ? String.fromCharCode(code) : whole;
}

function withPlainCharacters(text: string): string {
  return text
    .replace(/&(#?\w{1,8});/g, decodeEntity)
    .replace(/\p{Cc}\[[\d;]{1,20}m/gu, "")
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, "\n")
    .replace(/\u00ad\n?|[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[″”“]/g, '"')
    .replace(/[′’‘´]/g, "'")
    .replace(/(\d)([½¼])/g, "$1 $2")
    .normalize("NFKC")
    .replaceAll("⁄", "/")
    .replace(/[−–‐‑‒]/g, "-")
    .replace(/(?<=[(\d] ?)—(?= ?\d)/g, "-")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/[^\S\n\t]+/g, " ");
}

const TAGS =
  "a|b|i|u|p|em|hr|br|h\\d|li|ul|ol|dl|dt|dd|div|img|col|sup|span|small|strong|table|thead|tbody|colgroup|section|blockquote|html|body";
const TAG = new RegExp(`</?(?:${TAGS})(?:[ /][^<>]{0,400})?>`, "gi");

function withoutHtml(text: string): string {
  return text
    .replace(/\s+/g, (gap, at: number) =>
      /^<\/?t[dhr]\b/i.test(text.slice(at + gap.length, at + gap.length + 5)) ? "" : gap,
    )
    .replace(/<\/t[dh]>/gi, "\t")
    .replace(/<\/?tr\b[^<>]{0,400}>/gi, "\n")
    .replace(/<t[dh]\b[^<>]{0,400}>/gi, "")
    .replace(/<h\d\b[^<>]{0,400}>/gi, "\n# ")
    .replace(/<(?:br ?\/?|\/(?:p|div|li|h\d|dd))>/gi, "\n")
    .replace(TAG, "");
}

/** Rules, the dashes under a table's head, and Homebrewery's frames and breaks. */
const DECORATION = /^(?:[-_*=:|+\s]+|\{\{[\w,:#%.-]*|\}\}|\\(?:page|column)\w*|```\w*)$/;

function withoutMarkdown(line: string): string | undefined {
  const bare = line.replace(/^[> ]+/, "").trim();
  if (DECORATION.test(bare)) return bare.includes("|") ? undefined : "";
  return bare
    .replace(/^(?:[*•▶►] |[-+] (?!\d{1,3}(?:[),.]|$| \w+ damage)))/, "")
    .replace(/!\[[^[\]]{0,200}\]\([^()]{0,500}\)|\[(?:Anchor|edit|¶|#)\](?:\([^()]{0,500}\))?/gi, "")
    .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]]{1,200})\]\]/g, "$1")
    .replace(/\[([^[\]]{0,200})\]\((?![\d+ -]{1,6}\))(?:[^()]|\([^()]{0,80}\)){0,500}\)/g, "$1")
    .replace(/\{\{\w{1,20} ([^{}]{0,200})\}\}|\{#[\w-]{1,80}\}/g, "$1")
    .replace(/\\(?=[^\w\s]|_|$)/g, "")
    .replace(/(?<=\d ?)\*(?= ?\d)/g, "×")
    .replace(/[*_`]|'{3,5}/g, "")
    .replace(/^(?:#{1,6} ?(?!at\b|att|of\b)|={2,6} ?)(?=[^#])/i, "# ")
    .replace(/ ?(?:={2,6}|#{2,6})$/, "")
    .replace(/ ?:: ?/, " ")
    .replaceAll("|", "\t");
}

const GLUED_LABEL =
  /(?<=[a-z\d).—])(?=(?:Armou?r Class|Hit Points|Speed|Saving Throws|Skills|Senses|Languages|Challenge|Proficiency Bonus|(?:Damage|Condition) (?:Imm|Res|Vul)|Immunities|Resistances|Vulnerabilities|Initiative|Gear|Traits|(?:Bonus |Legendary )?Actions|Reactions|(?:Tiny|Small|Medium|Large|Huge|Gargantuan) |(?:AC|HP|CR) \d|STR|MOD))/g;

/** Some programs drop a line break and leave no space in its place. */
function unglued(text: string): string {
  return text
    .replace(GLUED_LABEL, "\n")
    .replace(/(?<=Actions|Reactions|Traits|XP\)|PB \+\d\))(?=[A-Z])/g, "\n")
    .replace(/(?<=[a-z)]\.)(?=[A-Z][a-z])/g, " ")
    .replace(/(STR|DEX|CON|INT|WIS|CHA)(?=STR|DEX|CON|INT|WIS|CHA|\d)/g, "$1 ")
    .replace(
      /(?<=[\d)]|SAVE)(?=(?:STR|DEX|CON|INT|WIS|CHA) )|(?<=\d|SAVE)(?=(?:Str|Dex|Con|Int|Wis|Cha) )/g,
      " ",
    );
}

const tidyCells = (line: string) =>
  line
    .split("\t")
    .map((cell) => cell.replace(/ +/g, " ").trim())
    .filter(Boolean)
    .join("\t");

/** The words without their markup. A heading starts with "# ", and tabs part the cells of a table. */
export function plainText(pasted: string): string {
  const lines = withoutHtml(withPlainCharacters(pasted))
    .split("\n")
    .flatMap((line) => withoutMarkdown(line) ?? []);
  return unglued(lines.map(tidyCells).join("\n"))
    .replace(/(?<=[a-z]{2})-\n(?=[a-z]{2})(?!foot)/g, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
