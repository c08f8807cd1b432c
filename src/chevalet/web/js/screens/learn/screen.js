/** The tutorials. */

import { skinOr } from "../../games/index.js";
import { language, t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { remember } from "../../lib/storage.js";
import { backLink } from "../../lib/widgets.js";
import { showExercise } from "../../parts/play/exercise.js";
import { games } from "../../transport/api.js";

/** @type {ScreenFunction} */
export async function learnScreen(root, signal, name) {
  const game = skinOr(name).name;
  const { lessons } = (await games())[game];
  const asked = Number(new URLSearchParams(location.search).get("step"));
  const step = lessons[asked - 1] ? asked : 1;
  const lesson = lessons[step - 1];
  const isLast = step === lessons.length;
  const rules = "language" in lesson.rules ? { ...lesson.rules, language } : lesson.rules;
  remember("game", game);
  showExercise(root, signal, {
    query: { ...lesson, rules },
    lay: lesson.lay,
    title: `${step}/${lessons.length} · ${t(`lesson.${game}_${lesson.name}_title`)}`,
    task: t(`lesson.${game}_${lesson.name}`),
    back: backLink(),
    nextLabel: t(isLast ? "exercise.ready" : "exercise.next"),
    next: () => go(isLast ? "/" : `/learn/${game}?step=${step + 1}`),
  });
}
