/** A row of pieces in a few words, for someone who cannot see it. */

import { t } from "../lib/i18n.js";

/** @param {Skin} skin @param {import("./melds.js").MeldReader | undefined} reader @param {string[]} codes */
export function meldName(skin, reader, codes) {
  const jokers = codes.filter((code) => skin.loose(code) === skin.joker);
  const [reading] = reader?.readings(codes) ?? [];
  const withJokers = (/** @type {string} */ name, /** @type {string[]} */ faces) =>
    jokers.length ? t("named.jokers", { name, count: jokers.length, faces: faces.map(skin.label).join(", ") }) : name;
  if (!reader) {
    const letters = (/** @type {string[]} */ some) => some.map((code) => code.replace(/[()]/g, ""));
    // A screen reader spells out what is in capitals.
    return withJokers(t("named.word", { word: letters(codes).join("").toLowerCase() }), letters(jokers));
  }
  if (!reading) return t("named.loose", { pieces: codes.map(skin.label).join(", ") });
  const labels = reading.shown.map(skin.label);
  if (reading.isRun) return withJokers(t("named.run", { first: labels[0], last: labels.at(-1) }), reading.faces);
  const pieces = codes.map(skin.label).join(", ");
  return t("named.group", { pieces });
}
