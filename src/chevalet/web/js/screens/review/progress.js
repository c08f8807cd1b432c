/** How far the verdicts have come. It changes in place, so that a screen reader hears only what is new. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

export class Progress {
  said = h("p", { role: "status" });
  bar = h("progress", { "aria-label": t("review.working") });
  count = h("small");
  element = h("section", "panel coach-progress", this.said, this.bar, this.count);

  /** @param {import("./coaching.js").Coaching} coaching */
  show({ status, turns, verdicts }) {
    this.element.hidden = status === "done";
    if (status === "done") return;
    const sentence = t(`progress.${status}`);
    if (this.said.textContent !== sentence) this.said.textContent = sentence;
    this.bar.max = turns.length;
    this.bar.value = verdicts.length;
    this.count.textContent = t("progress.count", { done: verdicts.length, count: turns.length });
  }
}
