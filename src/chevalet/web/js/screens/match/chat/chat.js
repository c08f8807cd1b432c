/** The chat of those who are seated. */

import { fill, h } from "../../../lib/dom.js";
import { language, t } from "../../../lib/i18n.js";
import { button, dialog } from "../../../lib/widgets.js";
import { avatar } from "../../../parts/people/avatar.js";
import { workingButton } from "../../../parts/working-button.js";
import { request } from "../../../transport/api.js";
import { newKey } from "../../../transport/once.js";
import { muted } from "../unread.js";
import { others, showTrouble } from "./trouble.js";

const LONGEST_MESSAGE = 300;
const NEAR_THE_END = 60;

/** @typedef {import("../../../transport/connection.js").Connection} Connection */
/** @typedef {Wire["ChatLine"]} Message */
/** The unread messages, as far as they have been asked for. @typedef {{upTo: number, messages: Message[]}} Sifted */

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
    "aria-label": t("talk.message"),
    placeholder: t("talk.message"),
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
  const submit = workingButton(t("talk.send"), t("table.sending"), send, { type: "submit", class: "button primary" });
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  return h("form", { class: "share", onsubmit }, input, submit);
}

/** @param {Connection} connection @param {number} after @returns {Promise<Wire["Chat"]>} */
const fetchChat = ({ id, token }, after) => request("GET", `/api/tables/${id}/chat?after=${after}`, undefined, token);

/** Fetch the messages after the last that was `read`, so that those of muted people can be left out of the count.
 * @param {Connection} connection @param {Sifted} sifted @param {number} read @param {() => void} changed */
export async function sift(connection, sifted, read, changed) {
  if (sifted.upTo >= connection.lastMessage) return;
  const upTo = (sifted.upTo = connection.lastMessage);
  const found = await fetchChat(connection, read).catch(() => null);
  if (sifted.upTo !== upTo) return;
  if (!found) return void (sifted.upTo = 0); // The next view tries again.
  sifted.messages = found.messages;
  changed();
}

/** @param {Connection} connection @param {(number: number) => void} markRead */
export function showChat(connection, markRead) {
  const closed = new AbortController();
  const list = h("ul", "chat-lines");
  const [note, hidden] = [h("p", "", t("load.waiting")), h("small", { class: "muted-people", hidden: true })];
  const log = h("div", { class: "chat-log", role: "log", tabindex: 0, "aria-label": t("chat.title") }, note, list);
  const problem = h("p", { class: "problem", role: "alert" });
  /** @type {Wire["Chat"]} */
  const chat = { messages: [], authors: [] };
  const last = () => chat.messages.at(-1)?.number ?? 0;
  const complain = async () => {
    await catchUp(); // A seat may have changed hands.
    if (!closed.signal.aborted) showTrouble(connection, others(connection.view, chat), redraw);
  };
  const trouble = button(t("talk.trouble"), complain, { hidden: true });

  /** @param {Message[]} messages */
  function show(messages) {
    const [people, unwanted] = [others(connection.view, chat), muted()];
    list.append(...messages.filter((it) => !unwanted.includes(it.author)).map((it) => line(connection.view, it)));
    const count = people.filter((it) => unwanted.includes(it.author)).length;
    fill(hidden, t("talk.hidden_count", { count })).hidden = !count;
    fill(note, t("talk.empty")).hidden = last() > 0;
    trouble.hidden = !people.length;
  }

  function redraw() {
    fill(list);
    show(chat.messages);
    log.scrollTop = log.scrollHeight;
  }

  /** @param {Message[]} messages */
  function add(messages) {
    const wasAtTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    const fresh = messages.filter((it) => it.number > last());
    chat.messages.push(...fresh);
    show(fresh);
    if (wasAtTheEnd || fresh.at(-1)?.seat === connection.view.you) log.scrollTop = log.scrollHeight;
    if (!closed.signal.aborted) markRead(Math.max(last(), connection.lastMessage));
  }

  async function catchUp() {
    try {
      const { messages, authors } = await fetchChat(connection, last());
      chat.authors = authors;
      add(messages);
    } catch (error) {
      if (!last()) note.textContent = /** @type {Error} */ (error).message;
    }
  }

  const box = dialog(
    t("chat.title"),
    h("div", "chat-tools", hidden, trouble),
    log,
    problem,
    composer(connection, problem, catchUp),
  );
  box.classList.add("chat");
  box.addEventListener("close", () => closed.abort());
  connection.on("chat", (message) => message.number === last() + 1 && add([message]), closed.signal);
  connection.on("chat-count", () => connection.lastMessage > last() && catchUp(), closed.signal);
  connection.on("link", (isUp) => isUp && catchUp(), closed.signal);
  catchUp();
}
