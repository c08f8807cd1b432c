/** What is drawn from: the heap of tiles; or the stock and the discard pile, with the three steps of a turn of cards. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, guarded } from "../../lib/widgets.js";

const STEPS = ["draw", "meld", "discard"];
const DRAG = 24;
const [MOST_IN_A_HEAP, EACH_STANDS_FOR] = [9, 8];
// The button that puts a card back comes up just after a tap beside it, and takes none for this long.
const PUT_BACK_HOLD = 1000;

export class Piles {
  #isHeld = false;

  /** @param {Skin} skin @param {(pile: "stock" | "discard") => unknown} use Called on a tap, or a drag from a pile.
   * @param {() => unknown} putBack */
  constructor(skin, use, putBack) {
    this.skin = skin;
    this.drawing = false;
    this.count = 0;
    /** @type {string | null} */
    this.top = null;
    const piles = /** @type {const} */ (["stock", "discard"]).map((name) => {
      const act = guarded(() => use(name));
      const pile = h("button", { class: `pile ${name}`, onclick: act });
      this.#listenToDrag(pile, act);
      return pile;
    });
    this.stock = piles[0];
    this.discard = piles[1];
    this.steps = STEPS.map((step) => h("li", "", t(`piles.step_${step}`)));
    this.putBack = button(t("taken.put_back"), () => this.#isHeld || putBack(), {
      class: "button put-back",
      hidden: true,
    });
    this.element = h("div", "piles", this.stock, skin.piles && this.discard);
    this.aside = skin.piles && h("ol", "steps", this.steps);
    this.stock.classList.toggle("heap", !skin.piles);
    this.stock.hidden = !skin.piles;
  }

  /** @param {HTMLElement} pile @param {() => unknown} act */
  #listenToDrag(pile, act) {
    pile.addEventListener("pointerdown", (start) => {
      const card = /** @type {HTMLElement | undefined} */ ([...pile.querySelectorAll(".face")].at(-1));
      if (!this.drawing || !card) return;
      const done = new AbortController();
      /** @param {PointerEvent} event */
      const follow = (event) => {
        const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
        card.style.translate = event.type === "pointermove" ? `${x}px ${y}px` : "";
        if (event.type !== "pointermove") done.abort();
        if (event.type === "pointerup" && Math.hypot(x, y) > DRAG) act();
      };
      for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
        addEventListener(type, follow, { signal: done.signal });
      }
    });
  }

  /** @param {NonNullable<BoardConfig["piles"]>} piles */
  set({ stock, top, mayDraw, mayPutBack = false }) {
    if (mayPutBack && this.putBack.hidden) {
      this.#setHeld(true);
      setTimeout(() => this.#setHeld(false), PUT_BACK_HOLD);
    }
    this.putBack.hidden = !mayPutBack;
    // An exercise has no heap.
    this.stock.hidden &&= !stock && !mayDraw;
    this.drawing = mayDraw;
    this.count = stock;
    this.top = top;
  }

  /** @param {boolean} isHeld */
  #setHeld(isHeld) {
    this.#isHeld = isHeld;
    this.putBack.setAttribute("aria-disabled", String(isHeld));
  }

  /** @param {import("../model/state.js").BoardState} state */
  draw({ editable, chosen }) {
    const { count: stock, top } = this;
    const step = this.drawing ? "draw" : editable ? (chosen ? "discard" : "meld") : null;
    this.element.dataset.step = step ?? "";
    this.steps.forEach((item, at) => item.setAttribute("aria-current", STEPS[at] === step ? "step" : "false"));
    if (this.shown === `${stock} ${top}`) return;
    this.shown = `${stock} ${top}`;
    const length = this.skin.piles ? 1 : Math.min(MOST_IN_A_HEAP, Math.ceil(stock / EACH_STANDS_FOR));
    const count = (stock > 0 || !this.skin.piles) && h("b", "", stock);
    fill(
      this.stock,
      Array.from({ length }, this.skin.back),
      h("small", "", t(this.skin.piles ? "piles.stock" : "piles.pool"), " ", count),
    );
    const card = top ? this.skin.draw(top) : h("span", "empty");
    card.setAttribute("aria-hidden", "true");
    fill(this.discard, card, h("small", "", t("piles.discard")), top && h("span", "unseen", this.skin.label(top)));
  }
}
