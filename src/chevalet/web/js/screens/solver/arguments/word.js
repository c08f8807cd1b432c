/** "Is this word allowed?" */

import { fill, h } from "../../../lib/dom.js";
import { language, t, unbroken } from "../../../lib/i18n.js";
import { Refusal } from "../../../lib/refusal.js";
import { dialog, field, select } from "../../../lib/widgets.js";
import { request } from "../../../transport/api.js";

const LONGEST = 100;

/** @param {import("../desk.js").Desk} desk */
export function checkWord(desk) {
  const query = desk.query();
  const rules = query.game === "letters" ? query.rules : { language };
  const asTyped = { autocapitalize: "characters", autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const word = h("input", { name: "word", maxlength: LONGEST, required: true, enterkeyhint: "go", ...asTyped });
  const verdict = h("div", { class: "stack", role: "status" });
  // Only the answer about what is in the form is ever shown.
  let asked = 0;
  const clear = () => {
    fill(verdict);
    return ++asked;
  };
  const check = async () => {
    const turn = clear();
    if (!word.value.trim()) return;
    fill(verdict, h("p", "", t("load.working")));
    const body = { rules: { ...rules, language: list.value }, word: word.value };
    /** @type {Wire["WordRuling"] | Refusal} */
    const ruling = await request("POST", "/api/word", body).catch((error) => error);
    if (turn !== asked) return;
    if (ruling instanceof Refusal) return void fill(verdict, h("p", "problem", ruling.message));
    fill(
      verdict,
      h("p", `verdict ${ruling.allowed ? "yes" : "problem"}`, t(ruling.allowed ? "dispute.yes" : "dispute.no")),
      h("p", "", unbroken(ruling.message)),
    );
  };
  /** @type {[string, string][]} */
  const languages = [
    ["fr", t("option.language_fr")],
    ["en", t("option.language_en")],
  ];
  const list = select("language", languages, rules.language ?? language, () => void check());
  word.addEventListener("input", clear);
  const form = h(
    "form",
    "stack",
    field(t("dispute.language"), list),
    h("label", "stack", h("b", "", t("dispute.the_word")), word),
    h("button", "button primary", t("dispute.check")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });
  dialog(t("dispute.word"), form, verdict).classList.add("answer", "word-check");
  word.focus();
}
