/** One seat's chances of winning over a round, as that seat could see them. */

import { h, svg } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { percent } from "./words.js";

const [WIDTH, HEIGHT, LEFT, PAD] = [320, 140, 46, 10];

/** What the line shows, in words. @param {import("./coaching.js").Coaching} coaching */
function description({ verdicts, review, seat }) {
  const { frames } = review;
  const wentOut = !frames[frames.length - 1].racks[seat].length;
  const guesses = verdicts.filter((it) => !wentOut || it.last < frames.length - 1);
  if (!guesses.length) return "";
  const peak = guesses.reduce((best, it) => (it.chance > best.chance ? it : best));
  const [first, last] = [guesses[0], guesses[guesses.length - 1]];
  const ends = t("coach.line", { first: percent(first.chance), last: percent(last.chance), turn: last.last });
  if (first === last) return t("coach.chance", { chance: percent(first.chance) });
  if (guesses.length < verdicts.length) return `${ends} ${t("coach.line_out")}`;
  if (peak === first || peak === last) return ends;
  return `${ends} ${t("coach.line_peak", { peak: percent(peak.chance), turn: peak.last })}`;
}

/** @param {import("./coaching.js").Coaching} coaching @param {number} current @param {(frame: number) => void} pick */
export function chancesChart(coaching, current, pick) {
  const { verdicts, review, lessons } = coaching;
  /** @param {number} at */
  const x = (at) => LEFT + (at / Math.max(1, review.frames.length - 1)) * (WIDTH - LEFT - PAD);
  /** @param {number} chance */
  const y = (chance) => HEIGHT - PAD - chance * (HEIGHT - 2 * PAD);
  // The first point comes twice, so that it shows even when it is alone.
  const points = [...verdicts.slice(0, 1), ...verdicts].map((it) => `${x(it.last)},${y(it.chance)}`).join(" ");
  const marks = lessons.map(({ last, chance }) => svg("circle", { cx: x(last), cy: y(chance), r: 6 }));
  const said = description(coaching);
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${t("coach.chart")}. ${said}` },
    [0, 0.5, 1].map((chance) => [
      svg("path", { d: `M${LEFT} ${y(chance)}H${WIDTH}`, class: "grid" }),
      svg("text", { x: LEFT - 5, y: y(chance) + 4 }, chance.toLocaleString(language, { style: "percent" })),
    ]),
    current > 0 && svg("path", { d: `M${x(current)} 0V${HEIGHT}`, class: "cursor" }),
    svg("polyline", { points, class: "series" }),
    marks,
  );
  picture.addEventListener("click", (event) => {
    const box = picture.getBoundingClientRect();
    /** @param {TurnVerdict} verdict */
    const distance = (verdict) => Math.abs(x(verdict.last) - ((event.clientX - box.x) / box.width) * WIDTH);
    const [nearest] = [...verdicts].sort((one, other) => distance(one) - distance(other));
    if (nearest) pick(nearest.advice?.action ?? nearest.last);
  });
  return h(
    "figure",
    "chart chances",
    h("figcaption", "", t("coach.chart")),
    picture,
    h("p", "", said),
    h("small", "", t("coach.known"), marks.length > 0 && ` ${t("coach.marks")}`),
  );
}
