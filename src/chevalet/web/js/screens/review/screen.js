/** The review's address: the record of a match on this server, or one from a file. */

import { refusalWithPieces, skinOr } from "../../games/index.js";
import { here } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pushAddress, replaceAddress } from "../../lib/router.js";
import { seats } from "../../lib/storage.js";
import { page } from "../../lib/widgets.js";
import { fileButton } from "../../parts/file-button.js";
import { request } from "../../transport/api.js";
import { keepFile, keptFile } from "./kept-file.js";
import { addressOf, fetchReview, numberInAddress, Reviewer, waitingPage } from "./reviewer.js";

/** The skin of a record's game, even if the rest of it is damaged. @param {File} file */
async function skinOf(file) {
  const start = await file
    .slice(0, 1000)
    .text()
    .catch(() => "");
  return skinOr(start.match(/"game"\s*:\s*"(\w+)"/)?.[1] ?? null);
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {boolean} wasOpen The address names a file that is gone. */
function askForFile(root, signal, wasOpen) {
  /** @param {File} file */
  const open = async (file) => {
    const round = wasOpen ? numberInAddress("round") || 1 : 1;
    const first = await fetchReview(file, 1, signal);
    /** @type {import("./reviewer.js").Source} */
    const source = { kind: "file", id: await keepFile(file) };
    if (signal.aborted) return;
    if (wasOpen) replaceAddress(addressOf(source, Math.min(round, first.rounds), numberInAddress("turn")));
    else pushAddress(addressOf(source, 1, 0));
    const reviewer = new Reviewer(root, signal, keptFile(source.id) ?? file, source);
    reviewer.rounds.set(1, first);
    await reviewer.show();
  };
  /** @param {any} error @param {File} file */
  const explain = async (error, file) => refusalWithPieces(await skinOf(file), error);
  const choose = fileButton(t("review.choose_file"), t("review.working"), open, explain, "button primary");
  const prompt = h("p", "", t(wasOpen ? "review.open_again" : "review.open"));
  fill(root, page(t("review.title"), h("section", "panel", prompt, choose)));
}

/** @type {ScreenFunction} */
export async function reviewScreen(root, signal) {
  const address = here().searchParams;
  const [table, key] = [address.get("table"), address.get("file")];
  if (table) {
    fill(root, waitingPage());
    const path = `/api/tables/${encodeURIComponent(table)}`;
    const [record, view] = await Promise.all([
      request("GET", `${path}/record`),
      request("GET", `${path}?detail=1`, undefined, seats()[table]).catch(() => null),
    ]);
    if (signal.aborted) return;
    const reviewer = new Reviewer(root, signal, new Blob([JSON.stringify(record, null, 1)]), {
      kind: "table",
      id: table,
    });
    reviewer.ownSeat = view && !view.setup.together ? view.you : null;
    await reviewer.show();
    return;
  }
  const file = key && keptFile(key);
  if (file) await new Reviewer(root, signal, file, { kind: "file", id: key }).show();
  else askForFile(root, signal, Boolean(key));
}
