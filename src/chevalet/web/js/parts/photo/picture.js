/** A photo as a canvas, upright and at the model's size, as `photo/pictures.py` makes it. It is stored nowhere. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";

const [MOST_MEGABYTES, MOST_MEGAPIXELS] = [60, 120];
const [LONG_SIDE, LEAST_SIDE] = [1536, 32];
const CLOSE_UP = 192;

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {File} file */
export async function pictureOf(file) {
  const limits = { megabytes: MOST_MEGABYTES, megapixels: MOST_MEGAPIXELS };
  const tooLarge = new Refusal("too_large", t("photo.too_large", limits), 422);
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw tooLarge;
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal("bad_photo", t("photo.bad_photo"), 422);
  });
  try {
    if (bitmap.width * bitmap.height > MOST_MEGAPIXELS * 1e6) throw tooLarge;
    const zoom = LONG_SIDE / Math.max(bitmap.width, bitmap.height);
    const [width, height] = [bitmap.width, bitmap.height].map((it) => Math.max(LEAST_SIDE, Math.round(it * zoom)));
    const canvas = h("canvas", { width, height });
    Object.assign(penOf(canvas), { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, width, height);
    return canvas;
  } finally {
    bitmap.close();
  }
}

/** Where a tile lies in its picture, in pixels and radians. @param {HTMLCanvasElement} picture @param {number[][]} corners */
export function placeOf({ width, height }, corners) {
  const points = corners.map(([x, y]) => [x * width, y * height]);
  const [[left, top], [right, end], [farX, farY]] = points;
  const [x, y] = [(left + farX) / 2, (top + farY) / 2];
  return { points, x, y, width: Math.hypot(right - left, end - top), angle: Math.atan2(end - top, right - left) };
}

/** A tile with a little of its neighbours, turned upright. @param {HTMLCanvasElement} picture @param {number[][]} corners */
export function closeUp(picture, corners) {
  const { points, x, y, width, angle } = placeOf(picture, corners);
  const canvas = h("canvas", { class: "close-up", width: CLOSE_UP, height: CLOSE_UP, "aria-hidden": "true" });
  const [pen, zoom] = [penOf(canvas), CLOSE_UP / (width * 2)];
  pen.translate(CLOSE_UP / 2, CLOSE_UP / 2);
  pen.rotate(-angle);
  pen.scale(zoom, zoom);
  pen.translate(-x, -y);
  pen.drawImage(picture, 0, 0);
  Object.assign(pen, { strokeStyle: "#f6c445", lineWidth: 4 / zoom }).stroke(new Path2D(`M${points.join("L")}z`));
  return canvas;
}
