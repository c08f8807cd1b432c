/** Checking a reading: the photos, then the doubtful tiles, then every row. */

import { pieceRow } from "../../games/index.js";
import { tiles } from "../../games/tiles.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, dialog } from "../../lib/widgets.js";
import { overlay } from "./overlay.js";
import { closeUp } from "./picture.js";

/**
 * @typedef {import("./findings.js").Seen} Seen
 * @typedef {{pictures: HTMLCanvasElement[], findings: import("./findings.js").Findings, changed: () => void}} Review
 */

const LADDERS = tiles.reader?.({}).ladders ?? [];

/** @param {string} code @param {() => unknown} action @param {Record<string, any>} attributes */
const tileButton = (code, action, attributes) =>
  button(tiles.draw(code), action, {
    class: "seen",
    "aria-label": tiles.label(code),
    "data-code": code,
    ...attributes,
  });

/** The buttons that say what a tile is. @param {Review} review @param {Seen} seen @param {string} name For the focus. */
function answers({ findings, changed }, seen, name, then = () => {}) {
  /** @param {string | null} code */
  return (code) => {
    const say = () => {
      findings.say(seen, code);
      then();
      changed();
    };
    const isChosen = findings.isSaid(seen) && findings.codeOf(seen) === code;
    const attributes = { "aria-pressed": String(isChosen), "data-focus": `${name}-${code}` };
    return code ? tileButton(code, say, attributes) : button(t("photo.no_tile"), say, attributes);
  };
}

/** Offer every tile of the box. @param {Review} review @param {Seen} seen */
function correct(review, seen) {
  const answer = answers(review, seen, "any", () => box.close());
  const head = h("div", "which", closeUp(review.pictures[seen.photo], seen.corners), answer(tiles.joker), answer(null));
  const ladders = LADDERS.map((it) => h("div", "ladder", it.map(answer)));
  const box = dialog(t("photo.which"), head, ladders);
  box.classList.add("photo", "any-tile");
}

/** It stays where it is once it is answered, so that a second tap does not answer the next.
 * @param {Review} review @param {Seen} seen @param {number} at */
function doubt(review, seen, at) {
  const { pictures, findings } = review;
  const [answer, said] = [answers(review, seen, `doubt-${at}`), findings.codeOf(seen)];
  const codes = [...new Set([seen.tile, ...seen.others.slice(0, 2), said ?? seen.tile])];
  const other = button(t("photo.other"), () => correct(review, seen), { "data-focus": `other-${at}` });
  const why = t(`photo.doubt_${seen.doubt}`);
  return h(
    "div",
    { class: findings.isSaid(seen) ? "doubt" : "doubt open", role: "group", "aria-label": `${at + 1}. ${why}` },
    h("p", "", why),
    closeUp(pictures[seen.photo], seen.corners),
    h("div", "likely", codes.map(answer)),
    h("div", "actions", other, answer(null)),
  );
}

/** @param {Review} review @param {Seen[]} row @param {number} at */
function repeat({ findings, changed }, row, at) {
  const isSaid = row.every((it) => findings.isSaid(it));
  /** @param {string} label @param {boolean} counts */
  const choice = (label, counts) => {
    const say = () => {
      for (const it of row) findings.say(it, counts ? (findings.codeOf(it) ?? it.tile) : null);
      changed();
    };
    const isChosen = isSaid && row.some((it) => findings.codeOf(it)) === counts;
    return button(label, say, { "aria-pressed": String(isChosen), "data-focus": `repeat-${at}-${counts}` });
  };
  const [why, codes] = [t("photo.doubt_twice"), row.map((it) => it.tile)];
  return h(
    "div",
    { class: `doubt repeat${isSaid ? "" : " open"}`, role: "group", "aria-label": `${at + 1}. ${why}` },
    h("p", "", why),
    pieceRow(tiles, codes),
    h("div", "actions", choice(t("photo.same_row"), false), choice(t("photo.other_row"), true)),
  );
}

/** @param {Review} review @param {Seen[]} row @param {number} number */
function rowOf(review, row, number) {
  const keys = row.map((seen, at) => {
    const code = review.findings.codeOf(seen);
    const removed = !code && { class: "seen removed", "aria-label": t("photo.no_tile") };
    return tileButton(code ?? seen.tile, () => correct(review, seen), { "data-focus": `${number}-${at}`, ...removed });
  });
  return h("div", { class: "seen-row", role: "group", "aria-label": t("photo.row", { number: number + 1 }) }, keys);
}

/** @param {Review} review @param {Child} retakes The buttons that lead to another photo. */
export function drawReview(review, retakes) {
  const { pictures, findings } = review;
  const { rows, doubts } = findings;
  const photos = pictures.map((picture, at) => {
    const seen = rows.flat().filter((it) => it.photo === at);
    return overlay(picture, seen, findings, (it) => correct(review, it));
  });
  const questions = doubts.map((it, at) =>
    it[0].doubt === "twice" ? repeat(review, it, at) : doubt(review, it[0], at),
  );
  return [
    h("div", "photos", photos),
    h("div", "actions retakes", retakes),
    doubts.length > 0 && [h("h3", "", t("photo.doubts")), h("div", "doubts", questions)],
    h("h3", "", t("photo.seen", { count: findings.table.flat().length })),
    h("p", "", t("photo.seen_help")),
    h(
      "div",
      "mini-table",
      rows.map((it, at) => rowOf(review, it, at)),
    ),
  ];
}
