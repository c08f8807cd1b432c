/** The lobby's link, QR code and short code. */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { ifOnlyHere, shareBox } from "../../../lib/widgets.js";
import { workingButton } from "../../../parts/working-button.js";

/** @typedef {import("../../../transport/connection.js").Connection} Connection */

/** @param {Connection} connection @param {AbortSignal} signal @param {() => void} resized */
export function invitationPanel(connection, signal, resized) {
  const panel = h("section", "panel invitation");
  const spoken = h("p", "spoken");
  const drawCode = () => {
    const { code } = connection.view;
    const groups = code?.replace(/\W/g, "").replace(/(...)(?=..)/g, "$1 ");
    fill(spoken, h("small", "", t("lobby.code")), h("b", "short-code", groups)).hidden = !code;
  };
  connection.on("view", drawCode, signal);
  drawCode();
  /** @type {"asking" | "failed" | "shown"} */
  let state = "asking";

  /** @param {Child[]} content */
  function draw(...content) {
    const height = panel.offsetHeight;
    fill(panel, h("h2", "", t("lobby.invite")), content, spoken);
    if (panel.offsetHeight !== height) resized();
  }

  /** @param {Wire["Invitation"]} invitation */
  function show({ url, qr }) {
    state = "shown";
    const code = h("img", { src: qr, alt: t("lobby.qr"), class: "qr" });
    draw(ifOnlyHere(url), code, shareBox(url, t("lobby.link")));
  }

  /** @param {Error} error */
  function fail(error) {
    state = "failed";
    const problem = h("p", { class: "problem", role: "alert" }, `${t("lobby.invite_failed")} ${error.message}`);
    draw(problem, workingButton(t("load.retry"), t("load.waiting"), askAgain));
  }

  function ask() {
    state = "asking";
    return connection.send("GET", "/invite").then(show, fail);
  }

  const askAgain = () => state === "failed" && ask();
  // A failed request may itself reopen the link, so an attempt that follows one waits a little.
  let timer = 0;
  connection.on(
    "link",
    (isUp) => {
      clearTimeout(timer);
      if (isUp) timer = setTimeout(askAgain, 1000);
    },
    signal,
  );
  signal.addEventListener("abort", () => clearTimeout(timer));
  draw(h("p", { role: "status" }, t("load.waiting")));
  ask();
  return panel;
}
