import { docsScreen } from "./docs/screen.js";
import { homeScreen } from "./home/screen.js";
import { learnScreen, puzzleScreen } from "./learn/screen.js";
import { loadLanguage } from "./lib/i18n.js";
import { start } from "./lib/router.js";
import { shieldFromDoubleTaps } from "./lib/shield.js";
import { matchScreen } from "./match/screen.js";
import { newMatchScreen } from "./new-match/screen.js";
import { applyTheme } from "./parts/preferences.js";
import { reviewScreen } from "./review/screen.js";
import { solverScreen } from "./solver/screen.js";

applyTheme();
shieldFromDoubleTaps();
await loadLanguage();
await start([
  [/^\/$/, homeScreen],
  [/^\/new$/, newMatchScreen],
  [/^\/t\/([^/]+)$/, matchScreen],
  [/^\/solver$/, solverScreen],
  [/^\/learn\/([^/]+)$/, learnScreen],
  [/^\/puzzle$/, puzzleScreen],
  [/^\/review$/, reviewScreen],
  [/^\/docs$/, docsScreen],
]);
