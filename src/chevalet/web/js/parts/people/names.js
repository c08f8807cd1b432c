/** How the page names and marks seats and moves. */

import { h } from "../../lib/dom.js";
import { hasSentence, language, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";

// What the server has for the name of a player who has deleted their data.
const NO_NAME = "?";
const LONGEST_IN_A_SENTENCE = 20;

/** @param {Seat} seat @param {boolean} isHere */
export function presenceDot(seat, isHere) {
  const state = seat.kind !== "human" || seat.stand_in ? "bot" : isHere ? "here" : "away";
  const label = t(`presence.${state}`);
  return h(
    "span",
    { class: `dot ${state}`, role: "img", "aria-label": label, title: label },
    state === "bot" && icon("bot"),
  );
}

/** @typedef {{name: string | null, kind: string}} Named */

/** The server names an animal that has a twin in English, as in "Robin the Fox". @param {Partial<Named>} seat */
export const firstName = ({ name, kind }) => kind?.startsWith("bot:level") && name?.match(/^(.+?) the /)?.[1];

/** @param {Named} seat @param {"" | "_short"} form */
function ownName(seat, form) {
  if (seat.name === NO_NAME) return t("seat.deleted");
  const [bot, name] = [seat.kind.slice("bot:".length), firstName(seat)];
  if (seat.kind === "human" || !hasSentence(`bot.${bot}`)) return seat.name;
  if (name) return form ? name : t("cast.twin", { name, animal: t(`bot.${bot}`) });
  return t(`bot.${bot}${form}`);
}

/** Seats that would have the same name are numbered. @param {Named[]} seats @param {number} at @param {"" | "_short"} form */
export function seatName(seats, at, form = "") {
  const name = ownName(seats[at], form);
  if (!name) return t("seat.open");
  const twins = [...seats.keys()].filter((other) => ownName(seats[other], form) === name);
  return twins.length > 1 ? `${name} ${twins.indexOf(at) + 1}` : name;
}

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat(language).format(names);

/** @param {Skin} skin @param {string} name @param {Move} move
 * @param {string} [deeds] What to say of the pieces laid, in place of their count. */
export function describeMove(skin, name, { kind, laid, piece, score }, deeds) {
  const card = piece && skin.label(piece);
  if (kind === "draw" && card) return `${name} ${t("move.put_back", { card })}`;
  if (kind !== "play") return `${name} ${t(`move.${kind}`, { card })}`;
  const pieces = t(`count.${skin.name}`, { count: laid.length });
  const parts = [deeds ?? (laid.length && t("move.lay", { pieces })), card && t("move.discard", { card })].filter(
    Boolean,
  );
  return `${name} ${parts.join(", ")}${score ? ` (+${score})` : ""}`;
}

/** A name, and then shorter and shorter ways to write it. A number that tells two seats apart is kept in all.
 * @param {string} name */
export function shorterNames(name) {
  const [, bare, number = ""] = /** @type {RegExpMatchArray} */ (name.match(/^(.+?)( \d)?$/su));
  const words = bare.split(" ");
  const initial = words.length > 1 ? [`${words[0]} ${[...words[words.length - 1]][0]}.`] : [];
  const letters = [...words[0]];
  const cuts = [12, 10, 8, 7, 6, 5, 4, 3].filter((it) => it < letters.length - 1);
  const parts = words[0].split("-");
  const hyphenated = parts[0] && parts[1] ? [`${parts[0]}-${[...parts[1]][0]}.`, parts[0]] : [];
  const forms = [bare, ...initial, words[0], ...hyphenated, ...cuts.map((it) => `${letters.slice(0, it).join("")}.`)];
  return forms.map((form) => form + number);
}

/** A seat's name, short enough for a sentence on a phone. @param {Named[]} seats @param {number} at */
export function briefName(seats, at) {
  const forms = shorterNames(seatName(seats, at, firstName(seats[at]) ? "_short" : ""));
  return forms.find((form) => form.length <= LONGEST_IN_A_SENTENCE) ?? forms[0];
}
