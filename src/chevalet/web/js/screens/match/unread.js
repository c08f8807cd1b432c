/** The button that opens the chat, and its count of unread messages. The chat itself is fetched when it is opened. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { loadLater } from "../../lib/later.js";
import { recall, remember } from "../../lib/storage.js";
import { button } from "../../lib/widgets.js";
import { lastKnownPlayer } from "../../transport/player.js";

export const mutedKey = () => `muted.${lastKnownPlayer()?.id}`;

/** The authors whom this device's player has muted. @returns {string[]} */
export const muted = () => recall(mutedKey(), []);

/** @returns {Promise<typeof import("./chat/chat.js")>} */
const chat = () => loadLater("screens/match/chat/chat.js");

/** @param {import("../../transport/connection.js").Connection} connection @param {AbortSignal} signal
 * @param {boolean} isLabelled It has words, where there is room for them. */
export function chatButton(connection, signal, isLabelled) {
  const count = h("b", { class: "unread", "aria-hidden": "true" });
  /** @type {import("./chat/chat.js").Sifted} */
  const sifted = { upTo: 0, messages: [] };
  const draw = () => {
    const { may, seats } = connection.view;
    const read = recall(`chat.${connection.id}`, 0);
    let unread = Math.max(0, connection.lastMessage - read);
    // Only the messages themselves say which are from somebody who is muted.
    if (unread && muted().length) {
      if (sifted.upTo < connection.lastMessage)
        chat().then(
          (it) => it.sift(connection, sifted, read, draw),
          () => {},
        );
      unread = sifted.messages.filter((it) => it.number > read && !muted().includes(it.author)).length;
    }
    const isAlone = seats.filter((it) => it.kind === "human").length < 2;
    element.hidden = !may.chat || (isAlone && !connection.lastMessage);
    count.hidden = !unread;
    count.textContent = unread > 9 ? "9+" : String(unread);
    element.setAttribute("aria-label", unread ? t("chat.unread", { count: unread }) : t("chat.title"));
  };
  /** @param {number} number */
  const markRead = (number) => {
    remember(`chat.${connection.id}`, number);
    draw();
  };
  const open = async () => {
    const { showChat } = await chat();
    if (!signal.aborted) showChat(connection, markRead);
  };
  const look = isLabelled ? "button wide chat-button" : "tool chat-button";
  const element = button([icon("chat"), isLabelled && t("chat.title"), count], open, { class: look });
  for (const name of ["view", "presence", "chat-count"]) connection.on(name, draw, signal);
  draw();
  return element;
}
