/** Line icons, on a grid of 24. */

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  reset: "M3 16v4h18v-4M8 4v11M5 12l3 3 3-3M16 4v11M13 12l3 3 3-3",
  sort: "M3 20v-7h4v7zM10 20V9h4v11zM17 20V4h4v16z",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  replay: "M8 5l11 7-11 7z",
  rules: "M9 9a3 3 0 115 2.2c-1 .8-2 1.300-2 2.8M12 17.5v.1M12 2a10 10 0 100 20 10 10 0 000-20",
  shuffle: "M3 7h4l10 10h4M3 17h4L17 7h4M18 4l3 3-3 3M18 14l3 3-3 3",
  fan: "M9 4h6v14H9zM9 7L3 9l4 11 4-2M15 7l6 2-4 11-4-2",
  lay: "M12 20V5M6 11l6-6 6 6",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  larger: "M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6M7 10h6M10 7v6",
  smaller: "M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6M7 10h6",
  cup: "M7 3h10v6a5 5 0 01-10 0zM7 5H3c0 4 2 5 4 5M17 5h4c0 4-2 5-4 5M12 14v6M8 21h8",
  plus: "M12 5v14M5 12h14",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  puzzle: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
  pad: "M5 3h14v18H5zM5 8h14M12 8v13",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7",
  chat: "M4 4h16v12H10l-5 4v-4H4z",
  circle: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-8 14-8 14 0M16 4.5a3.3 3.3 0 010 6M18 14.5c2.5 1 4 3 4 5.5",
  person: "M12 3a4 4 0 100 8 4 4 0 000-8M4 21c0-9 16-9 16 0",
  bot: "M5 9h14v11H5zM12 9V4M9 13v2M15 13v2M2 13v3M22 13v3",
};

/** @param {string} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
