import { loadLanguage } from "./lib/i18n.js";
import { applyTheme } from "./lib/preferences.js";
import { start } from "./lib/router.js";
import { docsScreen } from "./screens/docs.js";
import { homeScreen } from "./screens/home.js";
import { newTableScreen } from "./screens/new-table.js";
import { learnScreen, puzzleScreen } from "./study/learn.js";
import { reviewScreen } from "./study/review.js";
import { solverScreen } from "./study/solver.js";
import { tableScreen } from "./table/screen.js";

applyTheme();
await loadLanguage();
await start([
  [/^\/$/, homeScreen],
  [/^\/new$/, newTableScreen],
  [/^\/t\/([^/]+)$/, tableScreen],
  [/^\/solver$/, solverScreen],
  [/^\/learn\/([^/]+)$/, learnScreen],
  [/^\/puzzle$/, puzzleScreen],
  [/^\/review$/, reviewScreen],
  [/^\/docs$/, docsScreen],
]);
