/** The OpenAPI schema, for people who write bots. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { page } from "../../lib/widgets.js";
import { request } from "../../transport/api.js";

/** Sketch the values that a schema allows. @param {any} schema @param {any} named @returns {string} */
function sketch(schema, named, indent = "") {
  if (schema.$ref) return sketch(named[schema.$ref.split("/").pop()], named, indent);
  const choices =
    schema.anyOf?.map((/** @type {any} */ it) => sketch(it, named, indent)) ?? schema.enum?.map(JSON.stringify);
  if (choices) return choices.join(" | ");
  if (schema.items) return `[${sketch(schema.items, named, indent)}]`;
  if (!schema.properties) return schema.type ?? "any";
  const fields = Object.entries(schema.properties).map(
    ([name, it]) =>
      `${indent}  ${name}${schema.required?.includes(name) ? "" : "?"}: ${sketch(it, named, `${indent}  `)}\n`,
  );
  return `{\n${fields.join("")}${indent}}`;
}

/** @type {ScreenFunction} */
export async function docsScreen(root) {
  const { paths, components } = await request("GET", "/openapi.json");
  /** @param {string} title @param {any} part */
  const body = (title, part) => {
    const schema = part?.content?.["application/json"]?.schema;
    return schema?.$ref && [h("h3", "", title), h("pre", "", sketch(schema, components.schemas))];
  };
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(/** @type {Record<string, any>} */ (methods)).map(([method, it]) =>
      h(
        "details",
        "",
        h("summary", "", h("code", "", `${method.toUpperCase()} ${path}`)),
        h("p", { lang: "en" }, it.description),
        body(t("docs.request"), it.requestBody),
        body(t("docs.answer"), it.responses[200]),
      ),
    ),
  );
  fill(
    root,
    page(t("docs.title"), h("section", "panel", h("p", "", h("a", { href: "/openapi.json" }, "openapi.json")), routes)),
  );
}
