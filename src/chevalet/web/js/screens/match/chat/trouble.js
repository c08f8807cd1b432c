/** What a player can do about somebody's messages: mute that person, or report one to the server's owner. */

import { when } from "../../../lib/dates.js";
import { h, refill } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { remember } from "../../../lib/storage.js";
import { announce, button, confirmed, dialog } from "../../../lib/widgets.js";
import { muted, mutedKey } from "../unread.js";

/** @typedef {import("../../../transport/connection.js").Connection} Connection */
/** @typedef {{author: string, name: string, said: Wire["ChatLine"][]}} Person */

const MOST_MUTED = 200;

/** Those who are seated or have spoken, but for the player. @param {View} view @param {Wire["Chat"]} chat
 * @returns {Person[]} */
export function others({ seats, you }, { authors, messages }) {
  const names = new Map(messages.map((it) => [it.author, it.name]));
  authors.forEach((author, at) => author && seats[at]?.name && names.set(author, seats[at].name));
  names.delete(authors[you ?? -1] ?? "");
  return [...names].map(([author, name]) => ({ author, name, said: messages.filter((it) => it.author === author) }));
}

/** @param {Connection} connection @param {Person} person */
function chooseMessage(connection, { said }) {
  /** @param {Wire["ChatLine"]} message */
  function entry({ number, text, at }) {
    const ask = async () => {
      const help = t("talk.report_help", { text });
      if (!(await confirmed(t("talk.report_title"), help, t("talk.report"), connection.signal))) return;
      await connection.send("POST", `/chat/${number}/report`);
      const done = h("p", { tabindex: -1 }, t("talk.reported"));
      report.replaceWith(done);
      done.focus();
    };
    const report = button(t("talk.report"), ask);
    return h("li", "stack", h("small", "", when(at)), h("bdi", "", text), report);
  }
  dialog(t("talk.report_one"), h("ul", "people", said.map(entry).reverse()));
}

/** @param {Connection} connection @param {Person[]} people @param {() => void} changed Somebody is muted, or no longer. */
export function showTrouble(connection, people, changed) {
  /** @param {Person} person */
  function entry(person) {
    const { author, name, said } = person;
    const isMuted = muted().includes(author);
    const toggle = () => {
      const rest = muted().filter((it) => it !== author);
      remember(mutedKey(), isMuted ? rest : [...rest, author].slice(-MOST_MUTED));
      if (!isMuted) announce(t("talk.hidden", { name }));
      refill(list, people.map(entry));
      changed();
    };
    return h(
      "li",
      "",
      h("p", "", h("bdi", "", name), isMuted && h("small", "", t("talk.is_muted"))),
      h(
        "div",
        "actions",
        button(t(isMuted ? "talk.unmute" : "talk.mute"), toggle, { "data-focus": author }),
        said.length > 0 && button(t("talk.report_one"), () => chooseMessage(connection, person)),
      ),
    );
  }
  const list = h("ul", "people", people.map(entry));
  dialog(t("talk.trouble"), h("p", "", t("talk.mute_help")), list);
}
