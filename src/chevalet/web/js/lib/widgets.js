/** Buttons, fields, dialogs and notices that every screen uses. */

import { isOnDevice } from "./address.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

const KEPT_ANNOUNCEMENTS = 6;
const TOAST_MILLISECONDS = 12_000;

/** Say something to screen readers. @param {string} text */
export function announce(text) {
  const log = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  log.append(h("p", "", text));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const notice = h("div", { class: "toast", role: "alert" }, text);
  (document.querySelector("dialog[open]") ?? document.getElementById("screen"))?.append(notice);
  // It stays until the next touch, and long enough to be read slowly.
  const gone = new AbortController();
  gone.signal.addEventListener("abort", () => notice.remove());
  setTimeout(() => gone.abort(), TOAST_MILLISECONDS);
  setTimeout(() => addEventListener("pointerdown", () => gone.abort(), { signal: gone.signal }), 1000);
}

/** Wrap a handler so that it does not run twice at once, and a refusal is shown. @param {() => unknown} action */
export function guarded(action) {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Error && "reason" in error)) throw error;
      toast(error.message);
    } finally {
      running = false;
    }
  };
}

/** @param {Child} label @param {() => unknown} action @param {Record<string, any>} attributes */
export function button(label, action, attributes = {}) {
  return h("button", { type: "button", class: "button", onclick: guarded(action), ...attributes }, label);
}

/** @param {string} name @param {string} label @param {() => unknown} action @param {Child} [face] */
export function iconButton(name, label, action, face = icon(name)) {
  return button(face, action, { class: `tool tool-${name}`, "aria-label": label, title: label, "data-focus": name });
}

/** An icon with its word under it. @param {string} name @param {string} word @param {() => unknown} action */
export function wordButton(name, word, action) {
  return button([icon(name), h("span", "", word)], action, { class: `tool captioned tool-${name}` });
}

/** Give such a button another word. @param {Element} control @param {string} word */
export function relabel({ lastElementChild: label }, word) {
  if (label && label.textContent !== word) label.textContent = word;
}

/** @param {string} href */
export function backLink(href = "/") {
  return h("a", { href, class: "tool", "aria-label": t(href === "/" ? "app.home" : "app.back") }, icon("back"));
}

/** On a server's page, the way to the game that needs no server, if this browser has kept it. */
export function deviceLink() {
  const kept = !isOnDevice && navigator.serviceWorker?.controller;
  return kept ? h("a", { class: "button", href: new URL(".", kept.scriptURL).href }, t("app.on_device")) : null;
}

/** @param {string} title @param {Child[]} content */
export function page(title, ...content) {
  return h("div", "page", h("header", "page-head", backLink(), h("h1", "", title)), content);
}

/** @param {string} label @param {HTMLElement} control @param {string} [help] */
export function field(label, control, help) {
  return h("label", "field", h("span", "field-text", h("b", "", label), help && h("small", "", help)), control);
}

/**
 * @param {string} name
 * @param {[string | number, string][]} options Values and their labels.
 * @param {unknown} value
 * @param {(value: string) => unknown} change
 */
export function select(name, options, value, change) {
  const choices = options.map(([it, label]) =>
    h("option", { value: it, selected: String(it) === String(value) }, label),
  );
  const control = h("select", { name, "data-focus": name }, choices);
  control.onchange = guarded(() => change(control.value));
  return control;
}

/** @param {string} name @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function checkbox(name, checked, change) {
  const control = h("input", { type: "checkbox", name, checked, "data-focus": name });
  control.onchange = () => change(control.checked);
  return control;
}

/** Open a modal dialog. It leaves the page when it is closed. With the class `stays`, a touch beside it does not
 * close it. @param {string} title @param {Child[]} content */
export function dialog(title, ...content) {
  const close = iconButton("close", t("app.close"), () => box.close());
  const body = h("div", { class: "dialog-body", tabindex: 0 }, content);
  const box = h("dialog", { "aria-label": title }, h("header", "", h("h2", "", title), close), body);
  box.addEventListener("close", () => box.remove());
  // By the press, since the click that follows a touch may land on a dialog that the touch opened.
  box.addEventListener("pointerdown", (event) => event.target === box && !box.matches(".stays") && box.close());
  document.body.append(box);
  box.showModal();
  return box;
}

/** Ask before a step that cannot be undone. @param {string} title @param {string} text
 * @param {string} label Of the button that goes ahead. @param {AbortSignal} [signal] Withdraws the question.
 * @returns {Promise<boolean>} */
export function confirmed(title, text, label, signal) {
  return new Promise((resolve) => {
    const cancel = button(t("app.cancel"), () => box.close());
    const agree = button(label, () => box.close("yes"), { class: "button primary" });
    const box = dialog(title, h("p", "", text), h("div", "actions", cancel, agree));
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
    signal?.addEventListener("abort", () => box.close());
  });
}

/** Copy what a field holds, and return whether that worked. Plain HTTP has no clipboard API, so there is a way without it.
 * @param {HTMLInputElement | HTMLTextAreaElement} input */
export async function copyFrom(input) {
  input.select();
  const copied = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  return copied || document.execCommand("copy");
}

/** Put before a link that no other device can open. @param {string} url */
export function ifOnlyHere(url) {
  const isLocal = /^((.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
  // An option is typed as it is shown, so it is kept on one line.
  const help = t("app.local_help", { home: "|--host 0.0.0.0|", far: "|--share|" }).split("|");
  const parts = help.map((part, at) => (at % 2 ? h("code", { translate: "no" }, part) : part));
  return isLocal && h("p", "only-here", h("b", "", t("app.local")), " ", parts);
}

/** A link to pass on. @param {string} url @param {string} label */
export function shareBox(url, label) {
  const input = h("input", { value: url, readonly: true, "aria-label": label, onfocus: () => input.select() });
  const copy = async () => toast(t((await copyFrom(input)) ? "app.copied" : "app.copy_by_hand"));
  const share = "share" in navigator && button(t("app.share"), () => navigator.share({ url }).catch(() => {}));
  return h("div", "share", input, button(t("app.copy"), copy, { class: "button primary" }), share);
}

/** @param {string} name @param {Blob} file */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
