/** A position as the fields of the page's address. */

import { SKINS } from "../../games/index.js";
import { ofATurn } from "./rules/of-a-turn.js";

/** @typedef {import("./entry/model.js").Entered} Entered */
/** @typedef {{table: string, rack: string}} Typed */

// More than any box holds. A longer address is left for the server to refuse.
const MOST_PIECES = 300;
const YES = ["true", "yes", "on", "1", "vrai", "oui"];
const NO = ["false", "no", "off", "0", "faux", "non"];
// The value of `opened` or `taken` when the player has not said. Left out, they mean yes and no card.
const UNSAID = "ask";

/** @param {string} game @param {Entered} position @param {Typed} [typed] In place of the position's pieces. */
export function addressOf(game, { table, rack, opened, taken, rules, goal }, typed) {
  const pieces = typed ?? { table: table.map((meld) => meld.join(" ")).join(" | "), rack: rack.join(" ") };
  const fields = new URLSearchParams({ game, ...pieces });
  if (!opened) fields.set("opened", opened === undefined ? UNSAID : "no");
  if (SKINS[game].piles && taken !== null) fields.set("taken", taken ?? UNSAID);
  if (goal !== "tiles") fields.set("goal", goal);
  for (const [name, value] of Object.entries(rules)) fields.append("rule", `${name}=${value}`);
  return `/solver?${fields}`;
}

/** Read pieces that are written as the page writes them, however many copies there are. Other text gives null.
 * @param {Skin} skin @param {GameInfo} info @param {Typed} typed */
function readCodes(skin, { pieces }, typed) {
  /** @param {string} text */
  const row = (text) => text.split(" ").filter(Boolean);
  const [table, rack] = [typed.table.split("|").map(row), row(typed.rack)];
  const standing = skin.typed ? pieces.flatMap((code) => Object.values(skin.typed?.(code) ?? {})) : pieces;
  const isKnown = table.flat().every((code) => standing.includes(code)) && rack.every((code) => pieces.includes(code));
  if (!isKnown || table.flat().length + rack.length > MOST_PIECES) return null;
  return { table: table.filter((meld) => meld.length), rack };
}

/** A rule's value from its text, if the game has that rule and allows the value.
 * @param {GameInfo} info @param {string} name @param {string} text @returns {RuleValue | undefined} */
function ruleValue({ options }, name, text) {
  if (!Object.hasOwn(options, name)) return undefined;
  const { choices, min = 0, max = 0 } = options[name];
  if (choices?.includes(true)) return YES.includes(text) || (NO.includes(text) ? false : undefined);
  const value = /^\d+([.,]0*)?$/.test(text) ? parseInt(text) : text;
  if (choices) return choices.find((it) => it === value);
  return typeof value === "number" && min <= value && value <= max ? value : undefined;
}

/** What the page can read of an address by itself. `typed` and `strangeRules` are what is left for the server.
 * @param {Skin} skin @param {GameInfo} info @param {Rules} usual @param {URLSearchParams} fields */
export function readAddress(skin, info, usual, fields) {
  const typed = { table: fields.get("table") ?? "", rack: fields.get("rack") ?? "" };
  const pieces = readCodes(skin, info, typed);
  const written = fields.getAll("rule").map((it) => it.split("="));
  const rules = written.map((parts) => {
    const [name, text = ""] = parts.map((it) => it.trim().toLowerCase().replaceAll(/\b-/g, "_"));
    return [name, ruleValue(info, name, text)];
  });
  const known = rules.filter(([, value]) => value !== undefined);
  const [opened, taken] = [fields.get("opened")?.toLowerCase() ?? "yes", skin.piles ? fields.get("taken") : null];
  /** @type {Entered} */
  const position = {
    ...(pieces ?? { table: [], rack: [] }),
    opened: opened === UNSAID ? undefined : YES.includes(opened),
    taken: taken === UNSAID ? undefined : taken,
    rules: ofATurn({ ...usual, ...Object.fromEntries(known) }),
    goal: info.goals.find((it) => it === fields.get("goal")) ?? "tiles",
  };
  const strangeRules = known.length < rules.length ? { ...usual, ...Object.fromEntries(written) } : null;
  return { position, typed: pieces ? null : typed, strangeRules };
}
