import js from "@eslint/js";
import globals from "globals";
import { readdirSync } from "node:fs";

const SOURCE = "src/chevalet/web/js";
// Each folder imports only from those before it, and no screen imports from another.
const LAYERS = ["lib", "games", "board", "transport", "parts", "screens"];
const SCREENS = readdirSync(new URL(`${SOURCE}/screens`, import.meta.url));

/** The rest of the page knows the board by `board.js` alone. @param {string} folder @param {string[]} forbidden */
function importsNone(folder, forbidden) {
  const regex = `^(\\.\\./)+((${forbidden.join("|")})/|board/(?!board\\.js))`;
  const patterns = [{ regex, message: "See the page's layers in docs/contributors/architecture.md." }];
  return { files: [`${SOURCE}/${folder}/**/*.js`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default [
  { ignores: [".venv/", "build/", "src/chevalet/web/photo/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      // Players' text must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["src/chevalet/site/workers/*.js", `${SOURCE}/notices-worker.js`],
    languageOptions: { globals: globals.worker },
  },
  { files: ["tests/**/*.js", "**/*.mjs"], languageOptions: { globals: globals.node } },
  ...LAYERS.map((folder, at) => importsNone(folder, LAYERS.slice(at))),
  ...SCREENS.map((screen) => importsNone(`screens/${screen}`, ["screens", ...SCREENS])),
];
