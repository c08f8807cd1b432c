/** The form for a new match: for friends who each have a screen, for people who share this one, or against bots. */

import { skinOr } from "../../games/index.js";
import { here, isOnDevice } from "../../lib/address.js";
import { clamp, fill, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { recall, remember } from "../../lib/storage.js";
import { backLink, button, checkbox, field, page, toast } from "../../lib/widgets.js";
import { nameField } from "../../parts/people/name-field.js";
import { createMatch } from "../../parts/setup/create-match.js";
import { chooseLevel, levelCard, personCard } from "../../parts/setup/level-choice.js";
import { numberSelect } from "../../parts/setup/number-select.js";
import { lastSetup, savedSetup } from "../../parts/setup/saved-setup.js";
import { SetupForm } from "../../parts/setup/setup-form.js";
import { workingButton } from "../../parts/working-button.js";
import { games, request } from "../../transport/api.js";
import { me } from "../../transport/player.js";

/** Who has a seat, on a button that changes it. @param {Record<string, GameInfo>} known @param {string} game
 * @param {number} number @param {string} kind @param {(kind: string) => void} change
 * @param {import("../../parts/setup/level-choice.js").Person} [person] If the seat may be a person's. */
function seatChoice(known, game, number, kind, change, person) {
  const label = t("setup.seat", { number });
  const level = known[game].levels.find((it) => `bot:${it.name}` === kind);
  const ask = async () =>
    change((await chooseLevel(t("cast.who", { number }), game, { current: kind, person })) || kind);
  const attributes = { class: "button level", "aria-haspopup": "dialog", "data-focus": `seat-${number}` };
  const control = button([level ? levelCard(level) : person && personCard(person), icon("next")], ask, attributes);
  return h("div", { class: "seat-choice", role: "group", "aria-label": label }, h("b", "", label), control);
}

/** The name last given at a seat of a shared screen. Anybody may take the first, but it starts as the player's.
 * @param {number} number */
const neighbourAt = (number) => recall(`neighbour.${number}`, number === 1 ? recall("name", "") : "").trim();

/** @param {number} number */
function neighbourField(number) {
  const key = `neighbour.${number}`;
  const input = h("input", { name: key, maxlength: 40, autocomplete: "off", value: neighbourAt(number) });
  input.placeholder = t("seat.unnamed", { number });
  input.oninput = () => remember(key, input.value);
  const element = field(t("setup.name_of", { number }), input);
  element.classList.add("name-field");
  return element;
}

/** @param {boolean} isTogether */
function personFor(isTogether) {
  if (isTogether) return { label: t("setup.neighbour"), help: t("setup.neighbour_help") };
  return isOnDevice ? undefined : { label: t("setup.friend"), help: t("cast.person_help") };
}

/** @type {ScreenFunction} */
export async function newMatchScreen(root, signal, together) {
  const isTogether = together !== "";
  const person = personFor(isTogether);
  const usualSeat = person ? "human" : "bot:level2";
  const circleId = here().searchParams.get("circle") || null;
  const [known, circle] = await Promise.all([
    games(),
    circleId && request("GET", `/api/circles/${encodeURIComponent(circleId)}`),
  ]);
  const [name, players] = [nameField(), h("div", "form")];
  me().then(name.refresh, () => {});
  let seats = isTogether ? recall("together", ["human", usualSeat]) : ["human", usualSeat];
  const game = skinOr(recall("game", "")).name;
  const setup = circle?.setup ? savedSetup(known, circle.setup, game) : lastSetup(known, game);
  const form = new SetupForm(known, setup, seats.length);
  form.recallsMatch = !circle?.setup;
  form.element.classList.toggle("never-rated", isTogether);
  const tableName = h("input", {
    name: "table-name",
    maxlength: 40,
    autocomplete: "off",
    placeholder: t("app.optional"),
  });
  const manualStart = checkbox("manual-start", false, () => {});
  const naming = field(t("setup.table_name"), tableName);
  naming.classList.add("name-field");
  const draw = (count = seats.length) => {
    const { seats: counts } = known[form.setup.game];
    seats = Array.from(
      { length: clamp(count, counts[0], counts[counts.length - 1]) },
      (_, at) => seats[at] ?? usualSeat,
    );
    form.setSeats(seats.length);
    const others = seats.slice(1).map((kind, at) => {
      /** @param {string} chosen */
      const change = (chosen) => {
        seats[at + 1] = chosen;
        draw();
      };
      const choice = seatChoice(known, form.setup.game, at + 2, kind, change, person);
      return [choice, isTogether && kind === "human" && neighbourField(at + 2)];
    });
    refill(players, field(t("setup.players"), numberSelect("players", counts, seats.length, String, draw)), others);
  };
  form.onGameChange = draw;
  draw();
  const send = () => {
    const table = {
      table_name: tableName.value.trim() || undefined,
      circle: circle?.id,
      manual_start: manualStart.checked,
      neighbours: seats.flatMap((kind, at) =>
        isTogether && at && kind === "human" ? [neighbourAt(at + 1) || null] : [],
      ),
    };
    if (isTogether && !table.neighbours.length) return toast(t("setup.nobody_else"));
    if (!form.check()) return undefined;
    // A circle's rules are not the player's own choice.
    if (!circle?.setup) form.remember();
    if (isTogether) remember("together", seats);
    return createMatch(
      { ...form.setup, ...table },
      seats,
      isTogether ? neighbourAt(1) || t("seat.unnamed", { number: 1 }) : name.value(),
      signal,
    );
  };
  const create = workingButton(t(isTogether || isOnDevice ? "setup.deal" : "setup.create"), t("load.working"), send, {
    class: "button primary wide large",
  });
  const forCircle = circle && h("p", "for-circle", t("setup.for_circle", { name: circle.name }));
  const start = !isTogether && !isOnDevice && field(t("setup.manual_start"), manualStart, t("setup.manual_start_help"));
  const people = h(
    "section",
    "panel",
    forCircle,
    isTogether && h("p", "", t("setup.together_help")),
    isTogether ? neighbourField(1) : name.element,
    !isTogether && naming,
    players,
    start,
  );
  const content = page(
    t(isTogether ? "setup.together" : "setup.title"),
    people,
    h("section", "panel", form.element),
    create,
  );
  if (circle) content.querySelector(".page-head a")?.replaceWith(backLink(`/c/${circle.id}`));
  fill(root, content);
}
