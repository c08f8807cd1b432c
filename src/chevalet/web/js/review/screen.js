/** A finished round, step by step, with every rack shown and each turn beside the best one. */

import { miniTable, pieceRow, SKINS } from "../games/index.js";
import { request } from "../lib/api.js";
import { clamp, fill, h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { backLink, button, download, field, guarded, iconButton, page, select } from "../lib/widgets.js";
import { describeMove, seatName } from "../parts/names.js";
import { rackChart } from "./chart.js";
import { showExercise } from "../parts/exercise.js";
import { grade } from "./grade.js";

class Reviewer {
  /** @param {HTMLElement} root @param {AbortSignal} signal @param {Blob} record @param {string} back */
  constructor(root, signal, record, back) {
    this.root = root;
    this.record = record;
    this.back = back;
    this.at = 0;
    this.trying = new AbortController();
    this.body = h("div", "review");
    this.slider = h("input", { type: "range", min: 0, value: 0, "aria-label": t("review.turn") });
    this.slider.oninput = () => this.#go(Number(this.slider.value));
    /** @type {Review} */
    this.review = /** @type {any} */ (null);
    signal.addEventListener("abort", () => this.trying.abort());
    addEventListener(
      "keydown",
      (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (step && this.body.isConnected && !(/** @type {Element} */ (event.target).closest("input, select")))
          this.#go(this.at + step);
      },
      { signal },
    );
  }

  /** @param {number} round */
  async open(round) {
    this.review = await request("POST", `/api/review?round=${round}`, this.record);
    this.at = 0;
    this.#show();
  }

  #show() {
    const { round, rounds, frames, game } = this.review;
    this.trying.abort();
    this.slider.max = String(frames.length - 1);
    const numbers = Array.from(
      { length: rounds },
      (_, at) => /** @type {[number, string]} */ ([at + 1, String(at + 1)]),
    );
    const controls = h(
      "div",
      "stepper",
      iconButton("back", t("review.previous"), () => this.#go(this.at - 1)),
      this.slider,
      iconButton("next", t("review.next"), () => this.#go(this.at + 1)),
    );
    const extras = h(
      "section",
      "panel",
      rounds > 1 &&
        field(
          t("scores.round"),
          select("round", numbers, round, (it) => this.open(Number(it))),
        ),
      button(t("review.download"), () => download(`chevalet-${game}.json`, this.record), { class: "button wide" }),
    );
    fill(
      this.root,
      h(
        "div",
        "page wide",
        h("header", "page-head", backLink(this.back), h("h1", "", t("review.title"))),
        this.body,
        extras,
        controls,
      ),
    );
    this.#go(this.at);
  }

  /** @param {number} wanted */
  #go(wanted) {
    const { frames, game, kinds } = this.review;
    const skin = SKINS[game];
    const at = (this.at = clamp(wanted, 0, frames.length - 1));
    const { table, racks, move } = frames[at];
    const seats = this.review.names.map((name, seat) => ({ name, kind: kinds[seat] }));
    const names = seats.map((_, seat) => seatName(seats, seat));
    this.slider.value = String(at);
    const headline = move ? `${at}. ${describeMove(skin, names[move.seat], move)}` : t("review.deal");
    const hands = racks.map((rack, seat) =>
      h("li", { "aria-current": String(move?.seat === seat) }, h("bdi", "", names[seat]), pieceRow(skin, rack)),
    );
    const misses = frames.flatMap((frame, index) => {
      const mark = grade(frame);
      if (!frame.move || !mark || mark === "best" || kinds[frame.move.seat] !== "human") return [];
      const label = `${index}. ${names[frame.move.seat]}${mark === "missed_out" ? " ★" : ""}`;
      return button(label, () => this.#go(index), {
        class: `button miss ${mark}`,
        "data-focus": `miss-${index}`,
        title: t(`review.${mark}`),
      });
    });
    const details = move ? this.#comparison(frames[at]) : this.#summary(names);
    refill(
      this.body,
      h("section", "panel turn", h("h2", { "aria-live": "polite" }, headline), details),
      miniTable(skin, table, frames[at - 1]?.table),
      h("section", "panel", h("ul", "hands", hands)),
      h(
        "section",
        "panel",
        rackChart(this.review, names, at, (it) => this.#go(it)),
        misses.length > 0 && [h("h3", "", t("review.misses")), h("div", "actions", misses)],
      ),
    );
  }

  /** How often each player found the most, of the turns where something could be laid. @param {string[]} names */
  #summary(names) {
    const lines = names.map((name, seat) => {
      const marks = this.review.frames.flatMap((frame) => (frame.move?.seat === seat && grade(frame)) || []);
      const found = marks.filter((mark) => mark === "best").length;
      return h("li", "compare", h("bdi", "", name), h("b", "", `${found} / ${marks.length}`));
    });
    return [h("small", "", t("review.summary")), h("ul", "summary", lines)];
  }

  /** @param {Frame} frame */
  #comparison(frame) {
    const [{ move, best }, mark, skin] = [frame, grade(frame), SKINS[this.review.game]];
    if (!move || !best) return null;
    if (!mark) return h("p", "", t("review.nothing"));
    /** @param {string} key @param {{laid: string[], score: number}} play */
    const line = (key, { laid, score }) =>
      h("p", "compare", h("b", "", t(key, { count: laid.length }), score ? ` (+${score})` : ""), pieceRow(skin, laid));
    const again = button(t("review.try"), () => this.#tryAgain(), { "data-focus": "try" });
    return [
      line("review.laid", move),
      line("review.most", best),
      h("p", "compare", h("span", `badge ${mark}`, t(`review.${mark}`)), again),
    ];
  }

  #tryAgain() {
    const { frames, game, rules } = this.review;
    const [{ table, racks, opened, taken }, { move, best }] = [frames[this.at - 1], frames[this.at]];
    if (!move || !best) return;
    this.trying = new AbortController();
    return showExercise(this.root, this.trying.signal, {
      query: { game, rules, table, taken, rack: racks[move.seat], opened: opened[move.seat] },
      lay: best.laid.length,
      score: best.score,
      title: t("review.try"),
      task: best.score ? t("review.task_points", { count: best.score }) : t("review.task", { count: best.laid.length }),
      back: iconButton("back", t("app.back"), () => this.#show()),
      nextLabel: t("app.back"),
      next: () => this.#show(),
    });
  }
}

/** @type {ScreenFunction} */
export async function reviewScreen(root, signal) {
  const query = new URLSearchParams(location.search);
  const id = encodeURIComponent(query.get("table") ?? "");
  if (id) {
    fill(root, page(t("review.title"), h("p", { class: "panel", role: "status" }, t("review.working"))));
    const record = JSON.stringify(await request("GET", `/api/tables/${id}/record`), null, 1);
    return new Reviewer(root, signal, new Blob([record]), `/t/${id}`).open(Number(query.get("round")) || 1);
  }
  const input = h("input", { type: "file", accept: ".json,application/json" });
  const problem = h("p", { class: "problem", role: "alert" });
  input.onchange = guarded(async () => {
    const [file] = input.files ?? [];
    if (file)
      await new Reviewer(root, signal, file, "/").open(1).catch((error) => (problem.textContent = error.message));
  });
  fill(root, page(t("review.title"), h("section", "panel", h("label", "stack", t("review.open"), input), problem)));
}
