/** The form for a new match. */

import { skinOr } from "../games/index.js";
import { games } from "../lib/api.js";
import { clamp, fill, h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall } from "../lib/storage.js";
import { field, page, select } from "../lib/widgets.js";
import { createMatch } from "../parts/create-match.js";
import { nameField } from "../parts/name-field.js";
import { SetupForm, usualSetup } from "../parts/setup-form.js";
import { workingButton } from "../parts/working-button.js";

/** @type {ScreenFunction} */
export async function newMatchScreen(root, signal) {
  const known = await games();
  const [name, players] = [nameField(), h("div", "form")];
  let seats = ["human", "human"];
  const form = new SetupForm(known, usualSetup(known, skinOr(recall("game", "")).name), seats.length);
  const draw = (count = seats.length) => {
    const { seats: counts, bots } = known[form.setup.game];
    seats = Array.from({ length: clamp(count, counts[0], counts[counts.length - 1]) }, (_, at) => seats[at] ?? "human");
    form.setSeats(seats.length);
    /** @type {[string, string][]} */
    const kinds = [
      ["human", t("setup.friend")],
      ...bots.map((bot) => /** @type {[string, string]} */ ([`bot:${bot}`, t(`bot.${bot}`)])),
    ];
    const others = seats.slice(1).map((kind, at) => {
      const control = select(`seat-${at + 2}`, kinds, kind, (it) => {
        seats[at + 1] = it;
        draw();
      });
      return field(
        t("setup.seat", { number: at + 2 }),
        control,
        kind === "human" ? undefined : t(`bot.${kind.slice(4)}_help`),
      );
    });
    refill(
      players,
      field(
        t("setup.players"),
        select(
          "players",
          counts.map((it) => [it, String(it)]),
          seats.length,
          (it) => draw(Number(it)),
        ),
      ),
      others,
    );
  };
  form.onGameChange = draw;
  draw();
  const send = () => form.check() && createMatch(form.setup, seats, name.value(), signal);
  const create = workingButton(t("setup.create"), t("load.working"), send, { class: "button primary wide large" });
  fill(
    root,
    page(t("setup.title"), h("section", "panel", name.element, players), h("section", "panel", form.element), create),
  );
}
