/** The chat of those who are seated. */

import { fill, h } from "../../../lib/dom.js";
import { language, t } from "../../../lib/i18n.js";
import { dialog } from "../../../lib/widgets.js";
import { avatar } from "../../../parts/people/avatar.js";
import { workingButton } from "../../../parts/working-button.js";
import { request } from "../../../transport/api.js";
import { newKey } from "../../../transport/once.js";

const LONGEST_MESSAGE = 300;
const NEAR_THE_END = 60;

/** @typedef {import("../../../transport/connection.js").Connection} Connection */
/** @typedef {Wire["ChatLine"]} Message */

/** What is being written at each match, which outlasts the dialog. Its key makes a second try harmless.
 * @type {Map<string, {text: string, key: string}>} */
const drafts = new Map();

/** @param {View} view @param {Message} message */
function line({ seats, you }, { seat, name, text, at }) {
  // The seat may have changed hands since.
  const isStillThere = seat !== null && seats[seat]?.name === name;
  const time = new Date(at * 1000).toLocaleTimeString(language, { timeStyle: "short" });
  const author = h("small", "", h("bdi", "", name), ` · ${time}`);
  const portrait = isStillThere
    ? avatar(
        seats.map(({ face }) => ({ face })),
        seat,
      )
    : h("span", "avatar");
  return h(
    "li",
    isStillThere && seat === you ? "own" : "",
    portrait,
    h("div", "", author, h("p", { dir: "auto" }, text)),
  );
}

/** @param {Connection} connection @param {HTMLElement} problem @param {() => unknown} sent */
function composer(connection, problem, sent) {
  const { id } = connection;
  const input = h("input", {
    "aria-label": t("chat.message"),
    placeholder: t("chat.message"),
    maxlength: LONGEST_MESSAGE,
    autocomplete: "off",
    enterkeyhint: "send",
    value: drafts.get(id)?.text,
    oninput: () => drafts.set(id, { text: input.value, key: newKey() }),
  });
  const send = async () => {
    const draft = drafts.get(id);
    if (!draft?.text.trim()) return input.focus();
    problem.textContent = "";
    try {
      await connection.send("POST", "/chat", draft);
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      return;
    }
    // What was typed while it was on its way stays.
    if (input.value.startsWith(draft.text)) input.value = input.value.slice(draft.text.length).trimStart();
    drafts.set(id, { text: input.value, key: newKey() });
    sent();
  };
  const submit = workingButton(t("chat.send"), t("table.sending"), send, { type: "submit", class: "button primary" });
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  return h("form", { class: "share", onsubmit }, input, submit);
}

/** @param {Connection} connection @param {(number: number) => void} markRead */
export function showChat(connection, markRead) {
  const closed = new AbortController();
  const list = h("ul", "chat-lines");
  const note = h("p", "", t("load.waiting"));
  const log = h("div", { class: "chat-log", role: "log", tabindex: 0, "aria-label": t("chat.title") }, note, list);
  const problem = h("p", { class: "problem", role: "alert" });
  let last = 0;

  /** @param {Message[]} messages */
  function add(messages) {
    const wasAtTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    const fresh = messages.filter((it) => it.number > last);
    list.append(...fresh.map((it) => line(connection.view, it)));
    last = fresh.at(-1)?.number ?? last;
    fill(note, t("chat.empty")).hidden = last > 0;
    if (wasAtTheEnd || fresh.at(-1)?.seat === connection.view.you) log.scrollTop = log.scrollHeight;
    if (!closed.signal.aborted) markRead(Math.max(last, connection.lastMessage));
  }

  async function catchUp() {
    const path = `/api/tables/${connection.id}/chat?after=${last}`;
    try {
      add((await request("GET", path, undefined, connection.token)).messages);
    } catch (error) {
      if (!last) note.textContent = /** @type {Error} */ (error).message;
    }
  }

  const box = dialog(t("chat.title"), log, problem, composer(connection, problem, catchUp));
  box.classList.add("chat");
  box.addEventListener("close", () => closed.abort());
  connection.on("chat", (message) => message.number === last + 1 && add([message]), closed.signal);
  connection.on("chat-count", () => connection.lastMessage > last && catchUp(), closed.signal);
  connection.on("link", (isUp) => isUp && catchUp(), closed.signal);
  catchUp();
}
