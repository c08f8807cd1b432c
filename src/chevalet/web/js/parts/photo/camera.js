/** The dialog in which tiles are photographed and checked. Only what the model saw goes to the host, never a photo. */

import { fill, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { Refusal } from "../../lib/refusal.js";
import { button, dialog } from "../../lib/widgets.js";
import { request } from "../../transport/api.js";
import { Eye } from "./eye.js";
import { Findings } from "./findings.js";
import { pictureOf } from "./picture.js";
import { drawReview } from "./review.js";

const MOST_PHOTOS = 3;

/** @typedef {"table" | "rack"} Subject */

/** @param {Child} label @param {(file: File) => void} read @param {boolean} isCamera @param {boolean} isMain */
function fileChoice(label, read, isCamera, isMain) {
  const input = h("input", { type: "file", accept: "image/*", capture: isCamera && "environment", class: "unseen" });
  input.onchange = () => input.files?.[0] && read(input.files[0]);
  return h("label", `button large file-button${isMain ? " primary" : ""}`, label, input);
}

class Camera {
  /** @type {HTMLCanvasElement[]} */
  pictures = [];
  /** @type {Wire["Sight"][]} */
  #sights = [];
  findings = new Findings();
  #content = h("div", { class: "stack", tabindex: -1 });
  #footer = h("footer", "actions");

  /** @param {Subject} subject @param {Rules} rules @param {(table: Melds | null) => void} done */
  constructor(subject, rules, done) {
    const closed = new AbortController();
    this.subject = subject;
    this.rules = rules;
    this.signal = closed.signal;
    this.eye = new Eye(closed.signal);
    this.box = dialog(t(`photo.title_${subject}`), this.#content);
    this.box.classList.add("photo", "camera", "stays");
    this.box.append(this.#footer);
    this.box.addEventListener("close", () => closed.abort());
    addEventListener("popstate", () => closed.abort(), { signal: closed.signal });
    closed.signal.addEventListener("abort", () => {
      this.box.remove();
      done(this.box.returnValue === "use" ? this.findings.table : null);
    });
    this.#ask();
  }

  /** @param {Child} content @param {Child} [footer] */
  #show(content, footer) {
    fill(this.#footer, footer);
    fill(this.#content, content).focus({ preventScroll: true });
    this.#content.parentElement?.scrollTo(0, 0);
  }

  /** @param {Refusal} [refusal] @param {() => unknown} [retry] */
  #ask(refusal, retry) {
    // A phone has a way to its camera and another to its gallery, and some offer only the second unless asked.
    const hasCamera = "capture" in h("input");
    const read = (/** @type {File} */ file) => this.#read(file);
    const isFirst = !this.pictures.length;
    this.#show(
      [
        refusal
          ? h("p", { class: "problem", role: "alert" }, refusal.message)
          : h("p", "", t(isFirst ? `photo.how_${this.subject}` : "photo.how_more")),
        retry && button(t("load.retry"), retry, { class: "button primary large" }),
        hasCamera && fileChoice([icon("camera"), t("photo.take")], read, true, !retry),
        fileChoice(t("photo.choose"), read, false, !retry && !hasCamera),
        h("small", "", t("photo.private")),
        !refusal && this.#readiness(),
      ],
      !isFirst && button([icon("back"), t("app.back")], () => this.#review()),
    );
  }

  /** The reader is fetched while the photo is taken. */
  #readiness() {
    const status = h("small", { role: "status" }, t("photo.fetching"));
    this.eye.ready().then(
      () => fill(status, t("photo.ready")),
      (error) => fill(status, h("span", "problem", error.message)),
    );
    return status;
  }

  /** @param {File} file */
  async #read(file) {
    const status = h("p", { role: "status" }, t("photo.fetching"));
    this.#show([status, h("progress", { "aria-label": t("photo.reading") })]);
    try {
      const picture = await pictureOf(file);
      await this.eye.ready();
      fill(status, t("photo.reading"));
      const sights = [...this.#sights, await this.eye.look(picture)];
      this.findings.rows = (await request("POST", "/api/photo", { rules: this.rules, sights })).rows;
      [this.#sights, this.pictures] = [sights, [...this.pictures, picture]];
      this.#review();
    } catch (error) {
      if (this.signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      // Unless the photo itself was refused, it is worth another try.
      this.#ask(error, error.status === 422 ? undefined : () => this.#read(file));
    }
  }

  #review() {
    this.#show(null);
    this.changed();
  }

  changed = () => {
    const { open, table } = this.findings;
    const count = table.flat().length;
    const again = button(t("photo.again"), () => this.#startAgain());
    const more = this.pictures.length < MOST_PHOTOS && button(t("photo.more"), () => this.#ask());
    const main = { class: "button primary large", disabled: !count && !open.length };
    refill(this.#content, drawReview(this, [again, more]));
    fill(
      this.#footer,
      open.length
        ? button(t("photo.to_check", { count: open.length }), () => this.#goToDoubt(), { class: "button large" })
        : button(t("photo.use", { count }), () => this.box.close("use"), main),
    );
  };

  #goToDoubt() {
    const first = this.#content.querySelector(".doubt.open");
    first?.querySelector("button")?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: "center" });
  }

  #startAgain() {
    [this.#sights, this.pictures, this.findings] = [[], [], new Findings()];
    this.#ask();
  }
}

/** Have tiles photographed. The rows are null if the player gives up.
 * @param {Subject} subject @param {Rules} rules @returns {Promise<Melds | null>} */
export const photograph = (subject, rules) => new Promise((resolve) => new Camera(subject, rules, resolve));
