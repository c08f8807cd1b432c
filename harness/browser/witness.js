/** Tells witness.py what was pressed, what the page sent, and what it shows. It runs before the page, after link.js. */

export function watch() {
  // The second tap of a double tap is not a decision.
  const [DOUBLE_TAP, SAME_SPOT] = [550, 10];
  const NEAR_A_PILE = 30;
  const VIEWS_KEPT = 8;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const log = (entry) => sessionStorage.setItem("witness", JSON.stringify([...logged(), entry]));
  const logged = () => JSON.parse(sessionStorage.getItem("witness") ?? "[]");
  /** The latest views that reached the page, the newest first. */
  let views = [];
  let [press, previous] = [null, null];

  function pieces() {
    return all(".board .piece:not(.face-down)").map((it) => ({ ...it.dataset, picked: it.ariaPressed === "true" }));
  }

  function isNear(selector, { x, y }) {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return Boolean(box) && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < NEAR_A_PILE;
  }

  function down({ target, x, y, timeStamp }) {
    const control = target.closest("button");
    const pile = ["stock", "discard"].find((it) => control?.matches(`.pile.${it}`)) ?? null;
    const label = control?.matches(".button") ? control.textContent.trim() : "";
    press = { x, y, at: timeStamp, label, pile, piece: control?.dataset.code ?? null, pieces: pieces() };
  }

  function up(event) {
    if (!press) return;
    const isSoon = previous && event.timeStamp - previous.at < DOUBLE_TAP;
    const isEcho = isSoon && Math.hypot(event.x - previous.x, event.y - previous.y) < SAME_SPOT;
    if (!isEcho) log({ ...press, type: "press", at: Date.now(), on_discard: isNear(".pile.discard", event) });
    [press, previous] = [null, isEcho ? previous : press];
  }

  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("link-request", ({ detail }) => {
    if (/\/(actions|rematch)$/.test(detail.path)) log({ ...detail, type: "request", at: Date.now() });
  });
  addEventListener("link-answer", ({ detail }) => {
    const view = detail.startsWith("{") && JSON.parse(detail);
    if (!view.rack || views.some((it) => it.id === view.id && it.version >= view.version)) return;
    views = [view, ...views].slice(0, VIEWS_KEPT);
  });

  window.witness = {
    look() {
      const events = logged();
      sessionStorage.removeItem("witness");
      return {
        events,
        pending: window.link.pending,
        views: views.filter((it) => location.pathname.endsWith(it.id)),
        pieces: pieces(),
        has_board: all(".game .board").length > 0,
        my_turn: all(".game.my-turn").length > 0,
        busy: all(".board.busy").length > 0,
        green: document.querySelector(".status.good")?.textContent ?? null,
        valid_rows: all(".outline.valid").map((it) => it.dataset.row),
      };
    },

    /** For each element that a finger can reach, a point on it: `across` its width if that is not covered. */
    spots(selector, across) {
      return all(selector).flatMap((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const points = [across, 0.2].map((share) => [left + width * share, top + height * 0.4]);
        return points.filter(([x, y]) => element.contains(document.elementFromPoint(x, y))).slice(0, 1);
      });
    },
  };
}
