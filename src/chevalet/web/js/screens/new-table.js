/** Creating a table. */

import { skinOr } from "../games/index.js";
import { games, request } from "../lib/api.js";
import { clamp, fill, h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/router.js";
import { keepSeat, recall } from "../lib/storage.js";
import { button, field, page, select } from "../lib/widgets.js";
import { nameField } from "./name.js";
import { SetupForm, usualSetup } from "./setup.js";

/** @param {Setup} setup @param {string[]} seats @param {string} name */
export async function createTable(setup, seats, name) {
  const { id, token } = await request("POST", "/api/tables", { ...setup, seats, name });
  keepSeat(id, token);
  await go(`/t/${id}`);
}

/** @type {ScreenFunction} */
export async function newTableScreen(root) {
  const known = await games();
  const form = new SetupForm(known, usualSetup(known, skinOr(recall("game", "")).name));
  const [name, players] = [nameField(), h("div", "")];
  let seats = ["human", "human"];
  const draw = (count = seats.length) => {
    const { seats: counts, bots } = known[form.setup.game];
    seats = Array.from({ length: clamp(count, counts[0], counts[counts.length - 1]) }, (_, at) => seats[at] ?? "human");
    /** @type {[string, string][]} */
    const kinds = [
      ["human", t("setup.friend")],
      ...bots.map((bot) => /** @type {[string, string]} */ ([`bot:${bot}`, t(`bot.${bot}`)])),
    ];
    const others = seats.slice(1).map((kind, at) => {
      const control = select(`seat-${at + 2}`, kinds, kind, (it) => ((seats[at + 1] = it), draw()));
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
  form.onChange = draw;
  draw();
  const create = button(t("setup.create"), () => createTable(form.setup, seats, name.value()), {
    class: "button primary wide large",
  });
  fill(
    root,
    page(t("setup.title"), h("section", "panel", name.element, players), h("section", "panel", form.element), create),
  );
}
