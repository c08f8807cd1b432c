/** The five levels of bot, each with its face, its line of character and its rating, and a dialog to choose one. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, dialog } from "../../lib/widgets.js";
import { games } from "../../transport/api.js";
import { botFace } from "../people/avatar.js";

/** What a button says of a level. @param {Wire["Level"]} level */
export function levelCard({ name, rating }) {
  const title = h(
    "span",
    "level-title",
    h("b", "", t(`bot.${name}`)),
    " ",
    h("small", "", t("cast.rating", { rating })),
  );
  return [botFace(`bot:${name}`), h("span", "level-text", title, h("small", "", t(`character.${name}`)))];
}

/** @typedef {{label: string, help: string}} Person */

/** The same for a seat that is left to a person. @param {Person} person */
export const personCard = ({ label, help }) => [
  h("span", "avatar"),
  h("span", "level-text", h("b", "", label), h("small", "", help)),
];

/**
 * Ask who is to have a seat.
 * @param {string} title
 * @param {string} game
 * @param {{current?: string, person?: Person, signal?: AbortSignal}} options The seat's present kind, the words of a
 * choice that leaves it to a person, and a signal that withdraws the question.
 * @returns {Promise<string>} The kind of seat that was chosen, or "" if none was.
 */
export async function chooseLevel(title, game, { current, person, signal } = {}) {
  const { levels } = (await games())[game];
  if (signal?.aborted) return "";
  /** @param {string} kind @param {Child} card */
  const choice = (kind, card) =>
    button(card, () => box.close(kind), {
      class: "button level",
      "aria-current": kind === current && "true",
    });
  const choices = levels.map((level) => choice(`bot:${level.name}`, levelCard(level)));
  const box = dialog(title, h("div", "levels", person && choice("human", personCard(person)), choices));
  signal?.addEventListener("abort", () => box.close());
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}
