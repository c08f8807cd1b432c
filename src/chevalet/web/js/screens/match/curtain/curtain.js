/** What hangs in the rack's place while a shared screen changes hands: whose turn it is, and what they have missed. */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { avatar } from "../../../parts/people/avatar.js";
import { briefName, describeMove } from "../../../parts/people/names.js";
import { MainButton } from "../../../parts/play/main-button.js";
import { movesSince } from "../play/changes.js";

export class Curtain {
  #who = h("h2", "");
  #moves = h("ul", { tabindex: 0, "aria-label": t("curtain.since") });
  #lift = new MainButton("button primary large lift");
  // The button is far from where the last player tapped, who may well tap again.
  element = h("section", "curtain", this.#who, this.#lift.element, this.#moves);

  /** @param {import("../../../transport/connection.js").Connection} connection @param {Skin} skin */
  constructor(connection, skin) {
    this.connection = connection;
    this.skin = skin;
    // It may have fallen under a finger. What was read out to the last player was for them alone.
    this.#lift.hold();
    document.getElementById("announcer")?.replaceChildren();
  }

  draw() {
    const { view } = this.connection;
    this.element.hidden = view.turn === null || view.paused;
    if (view.turn === null) return;
    const [name, isPerson] = [briefName(view.seats, view.turn), view.seats[view.turn].kind === "human"];
    const title = t(isPerson ? "curtain.turn_of" : "cast.thinking", { name });
    fill(this.#who, avatar(view.seats, view.turn), h("bdi", "", title));
    const lines = movesSince(view, view.turn).map((it) => describeMove(this.skin, briefName(view.seats, it.seat), it));
    fill(
      this.#moves,
      lines.map((it) => h("li", "", it)),
    ).scrollTop = this.#moves.scrollHeight;
    const act = () => this.connection.liftCurtain();
    this.#lift.set(isPerson ? { label: t("curtain.lift", { name }), act } : { label: t("table.wait") });
    if (document.activeElement === document.body) this.#lift.element.focus({ preventScroll: true });
  }
}
