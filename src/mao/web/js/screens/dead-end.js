// The frame of a table's door, and what it shows when there is no way through.

/** @import { Content } from "../ui/dom.js" */
import { fan } from "../cards/fan.js";
import { t } from "../text/text.js";
import { h } from "../ui/dom.js";

/**
 * @param {string} title
 * @param {Content[]} content
 */
export function doorway(title, ...content) {
  const panel = h("div.panel", {}, h("h1", {}, title), content);
  return h("main.door", {}, fan(["JD", "QS", "KH"]), panel);
}

/**
 * @param {string} title
 * @param {string} reason
 * @param {Content} [another] a way on, other than home
 */
export function deadEnd(title, reason, another) {
  return doorway(
    title,
    h("p.muted", { role: "alert" }, reason),
    another,
    h(`a.button${another ? ".quiet" : ".primary"}`, { href: "#" }, t.home),
  );
}

/** @param {string} text */
export function waiting(text) {
  return h("main.door", {}, h("p.muted.late", { role: "status" }, text));
}
