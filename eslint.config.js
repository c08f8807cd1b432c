import js from "@eslint/js";
import globals from "globals";

const SOURCE = "src/chevalet/web/js";
// Each folder imports only from those before it. The screens come last, and none imports from another.
const LAYERS = ["lib", "games", "board", "parts"];

/** @param {string[]} files @param {string[]} allowed */
function importsOnly(files, allowed) {
  const paths = allowed.map((folder) => (folder === "board" ? "board/board\\.js" : `${folder}/`));
  const regex = paths.length ? `^\\.\\./(?!${paths.join("|")})` : "^\\.\\./";
  const patterns = [{ regex, message: "See the page's layers in docs/architecture.md." }];
  // The board makes no request: its host gives it a judge.
  if (files[0].includes("/board/")) patterns.push({ regex: "/api\\.js$", message: "The board makes no request." });
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default [
  { ignores: [".venv/"] },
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
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
  importsOnly([`${SOURCE}/*/*.js`], LAYERS),
  ...LAYERS.map((folder, at) => importsOnly([`${SOURCE}/${folder}/*.js`], LAYERS.slice(0, at))),
];
