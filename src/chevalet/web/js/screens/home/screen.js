/** The home page: the games that wait, three doors, and then the tools for a real table and the puzzle. */

import { isOnDevice } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { loadLater } from "../../lib/later.js";
import { button, dialog, iconButton } from "../../lib/widgets.js";
import { holdTaps } from "../../parts/hold-taps.js";
import { isStranger } from "../../parts/members-only.js";
import { faceOf } from "../../parts/people/avatar.js";
import { changeLanguage, preferences } from "../../parts/preferences.js";
import { summon } from "../../parts/summons.js";
import { games } from "../../transport/api.js";
import { me } from "../../transport/player.js";
import { poll } from "../../transport/polling.js";
import { aloneDoor } from "./alone.js";
import { captioned } from "./captioned.js";
import { findTables } from "./find-tables.js";
import { chosenGame, gameChoice } from "./game-choice.js";
import { listCircles } from "./my-circles.js";
import { learnScene, signboard } from "./pictures.js";
import { togetherDoor } from "./together.js";
import { tools } from "./tools.js";
import { waitingGames } from "./waiting-games.js";

/** @param {HTMLElement} account */
function corner(account) {
  const other = language === "fr" ? "en" : "fr";
  const translate = () => changeLanguage(other);
  return h(
    "div",
    "home-bar",
    account,
    button(other === "fr" ? "Français" : "English", translate, { class: "tool", lang: other }),
    iconButton("menu", t("app.preferences"), () => dialog(t("app.preferences"), preferences())),
  );
}

/** @param {string} game */
function learnDoor(game) {
  const door = h("a", { class: "door door-learn", href: `/learn/${game}` }, learnScene());
  return captioned(door, t("doors.learn"), t("doors.learn_help"));
}

/** @param {Me} player */
function followTournaments({ tables }) {
  tables.some((it) => it.tournament && it.status !== "finished" && summon(it.id));
}

/** On a server for members only, return what anybody else sees in place of the doors. */
async function closedDoor() {
  const player = isStranger(null) ? await me() : undefined;
  if (player === undefined || !isStranger(player)) return null;
  /** @type {typeof import("./strangers.js")} */
  const { strangerPanel } = await loadLater("screens/home/strangers.js");
  return strangerPanel(player);
}

/** @type {ScreenFunction} */
export async function homeScreen(root, signal) {
  let finding = findTables();
  const [known, closed] = await Promise.all([games(), closedDoor()]);
  const alone = aloneDoor(known, signal);
  const [learn, shelf] = [h("div", "learn-slot"), h("nav", "home-links home-tools")];
  const circles = h("nav", { class: "home-links my-circles", "aria-label": t("home.my_circles"), hidden: true });
  const followGame = () => {
    alone.draw();
    fill(learn, learnDoor(chosenGame()));
    fill(shelf, tools(chosenGame()));
  };
  const choice = gameChoice(followGame);
  followGame();

  /** What comes late has room kept for it. Where it needs more, the controls that it moves take no tap for a moment.
   * @param {() => void} change */
  const steadily = (change) => {
    const controls = [choice.element, ...doors.children, shelf, circles, closed ?? []].flat();
    const places = () => controls.map((it) => it.getBoundingClientRect().bottom);
    const before = places();
    change();
    places().forEach((it, at) => before[at] && Math.abs(it - before[at]) > 2 && holdTaps(controls[at]));
  };
  const waiting = waitingGames(signal, { retry: () => refresh(findTables()), steadily });
  const account = h("a", { class: "tool account", href: "/me" }, icon("person"), t("player.title"));
  const welcome = h("div", "welcome", signboard(), h("p", "tagline", t("home.tagline")), !closed && choice.pitch);
  const doors = h("div", "doors", alone.element, togetherDoor(), learn);
  const top = h("div", "home-top", welcome, waiting.element);
  const home = h(
    "div",
    "home",
    h("h1", "unseen", "Chevalet"),
    corner(account),
    top,
    closed ?? [choice.element, doors, shelf, circles],
  );
  fill(root, home);
  if (isOnDevice) {
    loadLater("screens/home/on-device.js").then(
      (it) => home.append(it.devicePanel(signal)),
      () => {},
    );
  }

  /** @param {Me | null} player */
  async function offerPhrase(player) {
    if (!player?.temporary_address) return;
    const offer = (await loadLater("parts/address/temporary.js")).phraseOffer(player, steadily);
    steadily(() => {
      home.querySelector(".temporary")?.remove();
      if (offer) top.after(offer);
    });
  }

  /** Only the answer that was last asked for is shown. @param {ReturnType<typeof findTables>} asked */
  async function refresh(asked) {
    const found = await (finding = asked);
    if (finding !== asked || signal.aborted) return found;
    if (found.player?.barred) fill(home, corner(account), h("p", { class: "panel", role: "alert" }, t("home.barred")));
    steadily(() => {
      waiting.show(found);
      alone.show(found.tables);
      listCircles(circles, found.player?.circles ?? []);
    });
    fill(account, found.player ? faceOf(found.player.face) : icon("person"), t("player.title"));
    offerPhrase(found.player).catch(() => {});
    return found;
  }
  // A turn may have come, or been played on another device, while this one was in a pocket.
  document.addEventListener("visibilitychange", () => document.hidden || refresh(findTables()), { signal });
  const { player } = await refresh(finding);
  /** @param {Me} latest */
  const answered = (latest) => {
    followTournaments(latest);
    if (waiting.isBehind(latest.tables)) refresh(findTables());
  };
  if (player?.circles.length && !signal.aborted) poll("/api/me", { answered }, signal);
}
