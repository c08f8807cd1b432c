/** A costly turn on the real board. The player may make any legal move in it, and the coach says how that compares. */

import { SKINS } from "../../games/index.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { guarded, iconButton } from "../../lib/widgets.js";
import { celebrate } from "../../parts/play/celebration.js";
import { PlayArea, rulesButton } from "../../parts/play/play-area.js";
import { briefName } from "../../parts/people/names.js";
import { seatsOf } from "./panels.js";
import { betterMove, percent } from "./words.js";

/** @param {HTMLElement} root @param {AbortSignal} signal @param {import("./coaching.js").Coaching} coaching
 * @param {Advice} advice @param {() => unknown} leave */
export function showTrial(root, signal, coaching, advice, leave) {
  const { review, seat } = coaching;
  const { game, rules, frames } = review;
  const skin = SKINS[game];
  const { table, racks, opened, taken, pool, top, move } = frames[advice.action - 1];
  const mustDraw = Boolean(skin.piles) && move?.seat !== seat;
  const mayDraw = mustDraw || !skin.piles;
  /** @type {"trying" | "sending" | "found"} */
  let stage = "trying";
  let outcome = "";
  let hintRevision = -1;

  /** @param {Wire["Action"]} action */
  async function submit(action) {
    if (stage !== "trying" || board.turn.busy) return;
    stage = "sending";
    board.set({ frozen: true });
    try {
      const { grade, chance } = await coaching.trial(advice.action, action, signal);
      outcome = t(`trial.${grade}`, { chance: percent(chance) });
      stage = grade === "best" || grade === "out" ? "found" : "trying";
      board.set(stage === "found" ? { chosen: action.discard } : { frozen: false, chosen: null });
      if (stage === "found") celebrate(root);
      area.tell(stage === "found" ? null : outcome);
    } catch (error) {
      stage = "trying";
      board.set({ frozen: false, chosen: null });
      area.tell(/** @type {Error} */ (error).message, "bad");
    }
  }

  /** @param {string | null} discard */
  const play = (discard) => submit({ type: "play", table: board.turn.melds, discard });

  /** @param {"stock" | "discard"} pile */
  function usePile(pile) {
    if (mayDraw) return submit({ type: "draw", from: pile });
    if (pile === "stock") return area.tell(t("board.drawn_already"), "bad");
    const card = area.requireDiscard();
    return card ? play(card) : undefined;
  }

  /** @returns {import("../../parts/play/main-button.js").Meaning} */
  function meaning() {
    const { changed, chosen, verdict } = board.turn;
    if (stage === "found") return { label: t("app.back"), act: leave };
    if (stage === "sending") return { label: t("table.sending") };
    if (!mayDraw) return { label: t("table.discard"), act: () => usePile("discard"), isReady: Boolean(chosen) };
    if (changed) return { label: t("table.end_turn"), act: () => play(null), isReady: Boolean(verdict?.legal) };
    return { label: t(pool ? "table.draw" : "table.pass"), act: () => usePile("stock"), isReady: false };
  }

  /** Name the better move. A second press sets it out, for the player to end. */
  async function onHint() {
    const { play: better } = advice;
    const isStillShown = hintRevision === board.turn.revision;
    if (better && !mustDraw) board.set({ hinted: better.laid, chosen: better.laid.length ? null : better.discard });
    hintRevision = board.turn.revision;
    if (!isStillShown || mustDraw || !better?.laid.length) return area.tell(betterMove(advice));
    if (await area.demonstrate(better)) area.tell(t(skin.piles ? "hint.accept_discard" : "hint.accept"));
  }

  /** @type {PlayArea} */
  const area = new PlayArea(
    skin,
    {
      rules: () => rules,
      meaning,
      news: () => (stage === "found" ? [outcome, "good"] : [t(mustDraw ? "trial.how_draw" : "trial.how"), ""]),
      aboutDraft: () => (stage === "found" ? outcome : null),
      onHint,
      // Before the draw the table may not be touched, but the hint says where to draw from.
      onChange: () => (area.hint.disabled = stage !== "trying" || board.turn.busy),
      onDiscard: (code) => guarded(() => play(code))(),
      onPile: usePile,
    },
    signal,
  );
  const { board } = area;
  const sizes = racks.map((rack, at) => (at === seat ? Infinity : rack.length));
  const fewest = Math.min(...sizes);
  const threat = {
    name: briefName(seatsOf(review), sizes.indexOf(fewest)),
    held: t(`count.${game}`, { count: fewest }),
  };
  const head = [iconButton("back", t("app.back"), leave), h("h1", "", t("review.try"))];
  fill(
    root,
    h("div", "game exercise my-turn", [
      h(
        "header",
        "top",
        head,
        rulesButton(() => ({ game, rules }), signal),
      ),
      h("div", "task", advice.fact ? t("trial.task") : t("trial.go_out"), " ", t("trial.holds", threat)),
      h("div", "news", area.status.element),
      board.element,
      area.bar,
    ]),
  );
  board.set({
    position: { game, rules, table, taken, rack: racks[seat], opened: opened[seat] },
    fresh: true,
    news: { table: null, keepRackMarks: false },
    piles: { stock: pool, top, mayDraw },
    editable: !mustDraw,
    refusal: "board.draw_first",
    showFits: true,
  });
}
