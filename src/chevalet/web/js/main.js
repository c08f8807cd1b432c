import { isOnDevice } from "./lib/address.js";
import { language } from "./lib/i18n.js";
import { fetchAll, loadLater } from "./lib/later.js";
import { NEEDS } from "./lib/needs.js";
import { start } from "./lib/router.js";
import { shieldFromDoubleTaps } from "./lib/shield.js";
import { keepSoundAwake } from "./lib/sound.js";
import { recall } from "./lib/storage.js";

/** @type {import("./lib/router.js").Route[]} */
const ROUTES = [
  [/^\/$/, "home", "homeScreen"],
  [/^\/new$/, "new-match", "newMatchScreen"],
  [/^\/(together)$/, "new-match", "newMatchScreen"],
  [/^\/t\/([^/]+)$/, "match", "matchScreen"],
  [/^\/me$/, "me", "meScreen"],
  [/^\/me\/statistics$/, "me", "statisticsScreen"],
  [/^\/solver$/, "solver", "solverScreen"],
  [/^\/pad$/, "pad", "padScreen"],
  [/^\/pad\/([^/]+)$/, "pad", "sheetScreen"],
  [/^\/learn\/([^/]+)$/, "learn", "learnScreen"],
  [/^\/c$/, "circle", "entranceScreen"],
  [/^\/c\/([^/]+)$/, "circle", "circleScreen"],
  [/^\/c\/([^/]+)\/tournament$/, "circle", "newTournamentScreen"],
  [/^\/tournament\/([^/]+)$/, "tournament", "tournamentScreen"],
  [/^\/tournament\/([^/]+)\/board$/, "tournament", "projectorScreen"],
  [/^\/puzzle$/, "puzzle", "puzzleScreen"],
  [/^\/puzzle\/(daily|archive|series|missed)$/, "puzzle", "puzzleScreen"],
  [/^\/review$/, "review", "reviewScreen"],
  [/^\/docs$/, "docs", "docsScreen"],
  [/^\/owner$/, "owner", "ownerScreen"],
];
const NEED_A_SERVER = ["circle", "tournament", "docs", "owner"];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const theme = recall("theme", /** @type {string} */ ("auto"));
  document.documentElement.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
}

/** Show at once the notice that index.html holds. A reload keeps a private link's fragment. */
function showStalled() {
  document.querySelector(".stalled")?.classList.add("failed");
  document.querySelector(".stalled a")?.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}

/** Puzzle results that wait in this browser go to the player as soon as there is one, whatever the screen. */
function sendPuzzleResults() {
  if (!recall("puzzles.unsent", null)) return;
  import("./screens/puzzle/results.js").then((results) => results.sendResults()).catch(() => {});
}

/** Other screens learn of them when they ask for their player, which a match does not. */
function checkLinkUses() {
  if (!document.hidden && location.pathname.startsWith("/t/") && recall("player", null))
    import("./transport/player.js").then((it) => it.checkLinkUses()).catch(() => {});
}

checkLinkUses();
document.addEventListener("visibilitychange", checkLinkUses);
addEventListener("player", sendPuzzleResults);
// So do the entries of a score sheet.
if (recall("sheets.unsent", false)) import("./screens/pad/storage/outbox.js").then((it) => it.send()).catch(() => {});
if (recall("notified", null)) import("./parts/notices/subscription.js").catch(() => {});
if (isOnDevice)
  loadLater("parts/device/download.js").then(
    (it) => it.showDownload(),
    () => {},
  );
document.documentElement.lang = language;
applyTheme();
prefersDark.addEventListener("change", applyTheme);
addEventListener("preferences", applyTheme);
shieldFromDoubleTaps();
keepSoundAwake();
start(
  ROUTES.filter(([, folder]) => !isOnDevice || !NEED_A_SERVER.includes(folder)),
  fetchAll(NEEDS["main.js"]),
).catch(showStalled);
