/** Language, theme and sound. */

import { h } from "../lib/dom.js";
import { language, loadLanguage, t } from "../lib/i18n.js";
import { show } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { checkbox, field, select } from "../lib/widgets.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", applyTheme);

export function applyTheme() {
  const theme = recall("theme", /** @type {string} */ ("auto"));
  document.documentElement.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
}

/** @param {string} chosen */
export const changeLanguage = (chosen) => loadLanguage(chosen).then(show);

export function preferences() {
  /** @type {[string, string][]} */
  const themes = ["auto", "light", "dark"].map((theme) => [theme, t(`theme.${theme}`)]);
  /** @param {string} theme */
  const changeTheme = (theme) => {
    remember("theme", theme);
    applyTheme();
  };
  return h(
    "div",
    "",
    field(
      t("app.language"),
      select(
        "page-language",
        [
          ["en", "English"],
          ["fr", "Français"],
        ],
        language,
        changeLanguage,
      ),
    ),
    field(t("app.theme"), select("theme", themes, recall("theme", "auto"), changeTheme)),
    field(
      t("app.sound"),
      checkbox("sound", recall("sound", true), (on) => remember("sound", on)),
    ),
  );
}
