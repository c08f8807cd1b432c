/** The form for a tournament: who plays, at tables of how many, for how many stages, under which rules. */

import { clamp, fill, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go, showFailure } from "../../lib/router.js";
import { backLink, button, checkbox, field, select } from "../../lib/widgets.js";
import { askAsMember } from "../../parts/club/live-page.js";
import { LongList } from "../../parts/club/long-list.js";
import { byName } from "../../parts/club/rankings.js";
import { listOf } from "../../parts/people/names.js";
import { numberSelect } from "../../parts/setup/number-select.js";
import { savedSetup } from "../../parts/setup/saved-setup.js";
import { SetupForm } from "../../parts/setup/setup-form.js";
import { workingButton } from "../../parts/working-button.js";
import { games } from "../../transport/api.js";
import { postOnce } from "../../transport/once.js";
import { poll } from "../../transport/polling.js";
import { textField } from "./forms.js";
import { membersOf, portrayal } from "./members.js";

const [FEWEST, MOST, MOST_STAGES] = [4, 200, 20];
const [USUAL_SIZE, USUAL_STAGES, FIRST_SHOWN] = [4, 3, 10];

/** How the server will share so many players out, in words. @param {number} players @param {number} size */
function tablesFor(players, size) {
  const tables = Math.ceil(players / size);
  const [each, larger] = [Math.floor(players / tables), players % tables];
  /** @param {number} count @param {number} seats */
  const some = (count, seats) => (seats === 1 ? t("tournament.one_bye") : t("tournament.tables_of", { count, seats }));
  return listOf([...(larger ? [some(larger, each + 1)] : []), some(tables - larger, each)]);
}

/** Members are ticked when they are first seen to be here. @param {Circle} circle @param {() => void} changed */
function playerPicker(circle, changed) {
  let members = membersOf(circle).sort(byName);
  /** @type {Set<string>[]} The page ticks nobody a second time, nor anybody whom the organiser has decided on. */
  const [chosen, decided] = [new Set(), new Set()];

  /** @param {string} id @param {boolean} plays */
  function tick(id, plays) {
    decided.add(id);
    if (plays) chosen.add(id);
    else chosen.delete(id);
    draw();
  }

  /** @param {(member: Wire["Member"]) => boolean} plays */
  function tickAll(plays) {
    chosen.clear();
    members.forEach((it) => decided.add(it.id));
    members.filter(plays).forEach((it) => chosen.add(it.id));
    draw();
  }

  /** @param {import("./members.js").Member & {plays: boolean}} member */
  function line(member) {
    const box = checkbox(`plays-${member.id}`, member.plays, (plays) => tick(member.id, plays));
    return h("li", "", h("label", "choice", portrayal(member), box));
  }

  function draw() {
    list.show(members.map((it) => ({ ...it, plays: chosen.has(it.id) })));
    changed();
  }

  const list = new LongList({ name: "picker", line, text: (it) => it.name, first: FIRST_SHOWN });
  const shortcuts = [
    button(t("tournament.everybody"), () => tickAll(() => true)),
    button(t("tournament.those_here"), () => tickAll((it) => it.here)),
    button(t("tournament.nobody"), () => tickAll(() => false)),
  ];
  return {
    element: h("section", "panel", h("h2", "", t("tournament.who")), h("div", "actions", shortcuts), list.element),
    chosen: () => members.map((it) => it.id).filter((id) => chosen.has(id)),
    /** People go on joining while the form is open. They come last, so that no line moves. @param {Circle} latest */
    show(latest) {
      const order = new Map(members.map((it, at) => [it.id, at]));
      members = membersOf(latest).sort((a, b) => (order.get(a.id) ?? order.size) - (order.get(b.id) ?? order.size));
      for (const { id } of members.filter((it) => it.here && !decided.has(it.id))) {
        decided.add(id);
        chosen.add(id);
      }
      draw();
    },
  };
}

/** @type {ScreenFunction} */
export async function newTournamentScreen(root, signal, id) {
  const path = `/api/circles/${id}`;
  /** @type {[Circle | null, Record<string, GameInfo>]} */
  const [circle, known] = await Promise.all([askAsMember(root, path), games()]);
  if (!circle || signal.aborted) return;
  if (!circle.organiser) return showFailure(root, t("tournament.organisers_only"));
  let [size, stages, pairing] = [USUAL_SIZE, USUAL_STAGES, "draw"];
  const name = textField("tournament-name", t("tournament.name"));
  const [numbers, outlook] = [h("div", "form"), h("p", { role: "status" })];
  const rules = new SetupForm(known, savedSetup(known, circle.setup ?? { hints: false }), size);
  const picker = playerPicker(circle, drawOutlook);
  const isEnough = () => picker.chosen().length >= FEWEST && picker.chosen().length <= MOST;

  function drawOutlook() {
    const count = picker.chosen().length;
    outlook.classList.toggle("problem", !isEnough());
    outlook.textContent = isEnough()
      ? t("tournament.outlook", { count, tables: tablesFor(count, size) })
      : t("tournament.how_many", { count, min: FEWEST, max: MOST });
  }

  function drawNumbers(wanted = size) {
    const { seats } = known[rules.setup.game];
    size = clamp(wanted, seats[0], seats[seats.length - 1]);
    rules.setSeats(size);
    const counts = Array.from({ length: MOST_STAGES }, (_, at) => at + 1);
    const sizeField = numberSelect("table-size", seats, size, String, drawNumbers);
    const stagesField = numberSelect("stages", counts, stages, String, (it) => (stages = it));
    /** @type {[string, string][]} */
    const ways = [
      ["draw", t("tournament.by_draw")],
      ["results", t("tournament.by_results")],
    ];
    const pairingField = select("pairing", ways, pairing, (it) => (pairing = it));
    refill(
      numbers,
      field(t("tournament.table_size"), sizeField),
      field(t("tournament.stages"), stagesField, t("tournament.stages_help")),
      field(t("tournament.pairing"), pairingField, t("tournament.pairing_help")),
    );
    drawOutlook();
  }

  async function create() {
    if (!isEnough()) return picker.element.scrollIntoView();
    if (!rules.check()) return;
    const terms = { ...rules.setup, name: name.value(), players: picker.chosen(), table_size: size, stages, pairing };
    const created = await postOnce("tournament", `${path}/tournaments`, terms);
    if (!signal.aborted) await go(`/tournament/${created.id}`, true);
  }

  rules.onGameChange = drawNumbers;
  drawNumbers();
  picker.show(circle);
  poll(path, { answered: picker.show }, signal);
  const send = workingButton(t("tournament.create"), t("load.working"), create, { class: "button primary large" });
  const content = [
    h("header", "page-head", backLink(`/c/${id}`), h("h1", "", t("tournament.new"))),
    h("section", "panel", name.element, numbers),
    picker.element,
    h("section", "panel", rules.element),
    h("section", "panel outlook", outlook, send),
  ];
  fill(root, h("div", "page club", content));
}
