/** Choosing a JSON file, with a line that says that it is being read, and another for why it could not be. */

import { fill, h } from "../lib/dom.js";

/**
 * @param {string} label
 * @param {string} workingLabel
 * @param {(file: File) => Promise<unknown>} open
 * @param {(error: any, file: File) => Child | Promise<Child>} explain
 */
export function fileButton(label, workingLabel, open, explain, classes = "button") {
  const input = h("input", { type: "file", accept: ".json,application/json", class: "unseen" });
  const [progress, problem] = [h("p", { role: "status" }), h("p", { class: "problem", role: "alert" })];
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    [input.disabled, progress.textContent, problem.textContent] = [true, workingLabel, ""];
    await open(file).catch(async (error) => fill(problem, await explain(error, file)));
    // An emptied field takes the same file again.
    [input.disabled, progress.textContent, input.value] = [false, "", ""];
  };
  return [h("label", `${classes} file-button`, label, input), progress, problem];
}
