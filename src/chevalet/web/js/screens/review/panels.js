/** What the review shows of one turn, and of the whole round. */

import { pieceRow, SKINS } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/widgets.js";
import { avatar } from "../../parts/people/avatar.js";
import { describeMove, seatName } from "../../parts/people/names.js";
import { roundNotes, seatNote } from "../../parts/play/score-notes.js";
import { grade } from "./grade.js";

/** @param {Review} review */
export const seatsOf = ({ names, kinds, faces }) =>
  names.map((name, at) => ({ name, kind: kinds[at], face: faces[at] }));

/** @param {Review} review */
export const namesOf = (review) => review.names.map((_, at) => seatName(seatsOf(review), at));

/** @param {Review} review @param {number} seat */
function player(review, seat) {
  return h("span", "player", avatar(seatsOf(review), seat), h("bdi", "", namesOf(review)[seat]));
}

/** At letters, how often each player did as well as any simple play. @param {Review} review */
export function summary(review) {
  const lines = review.names.map((_, seat) => {
    const marks = review.frames.flatMap((frame) => (frame.move?.seat === seat && grade(frame)) || []);
    const found = marks.filter((mark) => mark === "best").length;
    return h("li", "", player(review, seat), h("b", "", `${found} / ${marks.length}`));
  });
  return [h("small", "", t("review.summary_simple")), h("ul", "summary", lines), h("small", "", t("review.simple"))];
}

/** The round's scores, and the house rules that made them. @param {Review} review */
function scores(review) {
  const { rules, frames, blocked } = review;
  const [skin, ending] = [SKINS[review.game], { ...review, opened: frames[frames.length - 1].opened }];
  const lines = review.scores.map((score, seat) =>
    h("li", "", h("span", "stack", player(review, seat), seatNote(skin, rules, ending, seat)), h("b", "", score)),
  );
  return [
    h("h3", "", t("notice.scores")),
    review.cut_short ? h("p", "", t("review.cut_short")) : blocked && h("p", "", t("scores.blocked")),
    roundNotes(skin, rules, ending),
    h("ul", "summary", lines),
  ];
}

/** At letters, a turn beside the best simple play, which may not be the best of all. @param {Skin} skin @param {Frame} frame
 * @param {() => unknown} tryAgain */
export function comparison(skin, frame, tryAgain) {
  const [{ move, best }, mark] = [frame, grade(frame)];
  if (!move || !best) return null;
  const limit = h("small", "", t("review.simple"));
  if (!mark) return [h("p", "", t("review.nothing_simple")), limit];
  /** @param {string} key @param {{laid: string[], score: number}} play */
  const line = (key, { laid, score }) =>
    h("p", "compare", h("b", "", t(key, { count: laid.length }), score ? ` (+${score})` : ""), pieceRow(skin, laid));
  const isUnproven = mark === "best";
  const verdict = h("span", `badge ${mark}`, t(isUnproven ? "review.best_simple" : `review.${mark}`));
  return [
    line("review.laid", move),
    !isUnproven && line("review.most", best),
    h("p", "compare", verdict, button(t("review.try"), tryAgain, { "data-focus": "try" })),
    isUnproven && limit,
  ];
}

/** @param {Review} review @param {number} at @param {Child} details */
export function turnPanel(review, at, details) {
  const [frame, skin] = [review.frames[at], SKINS[review.game]];
  const { move } = frame;
  const headline = move ? `${at}. ${describeMove(skin, namesOf(review)[move.seat], move)}` : t("review.deal");
  return h(
    "section",
    "panel turn",
    h("h2", { "aria-live": "polite", tabindex: -1 }, headline),
    review.words_unchecked && h("small", "", t("review.words_unchecked")),
    frame.by_bot ? h("p", "", t("review.by_bot")) : details,
    at === review.frames.length - 1 && scores(review),
  );
}

/** @param {Review} review @param {number} at */
export function handsPanel(review, at) {
  const { racks, move } = review.frames[at];
  const hands = racks.map((rack, seat) =>
    h("li", { "aria-current": String(move?.seat === seat) }, player(review, seat), pieceRow(SKINS[review.game], rack)),
  );
  return h("section", "panel", h("ul", "hands", hands));
}

/** Each person's turns in which more could be laid.
 * @param {Review} review @param {number} current @param {(turn: number) => void} pick */
export function missedTurns(review, current, pick) {
  const lists = namesOf(review).flatMap((name, seat) => {
    const chips = review.frames.flatMap((frame, at) => {
      const mark = grade(frame);
      if (frame.move?.seat !== seat || !mark || mark === "best" || review.kinds[seat] !== "human") return [];
      return button(mark === "missed_out" ? `${at} ★` : at, () => pick(at), {
        class: `button miss ${mark}`,
        title: t(`review.${mark}`),
        "aria-label": `${at}. ${name}, ${t(`review.${mark}`)}`,
        "aria-current": String(at === current),
        "data-focus": `miss-${at}`,
      });
    });
    return chips.length ? [player(review, seat), h("div", "chips", chips)] : [];
  });
  return lists.length > 0 && [h("h3", "", t("review.misses")), lists];
}
