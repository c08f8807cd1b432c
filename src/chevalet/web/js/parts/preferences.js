/** Language, theme, sound, and how the board shows pieces. */

import { h } from "../lib/dom.js";
import { language, setLanguage, t } from "../lib/i18n.js";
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
export function changeLanguage(chosen) {
  setLanguage(chosen);
  return show();
}

/** The preferences that the board takes. A `preferences` event on the window says that they have changed. */
export const boardPreferences = () => ({
  largePieces: recall("large_pieces", false),
  keepSorted: recall("keep_sorted", false),
});

/** @param {string} label @param {string} name @param {boolean} usual */
function toggle(label, name, usual) {
  /** @param {boolean} isOn */
  const change = (isOn) => {
    remember(name, isOn);
    dispatchEvent(new Event("preferences"));
  };
  return field(label, checkbox(name, recall(name, usual), change));
}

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
    toggle(t("app.large_pieces"), "large_pieces", false),
    toggle(t("app.keep_sorted"), "keep_sorted", false),
    toggle(t("cast.reactions"), "bot_reactions", true),
    toggle(t("app.sound"), "sound", true),
  );
}
