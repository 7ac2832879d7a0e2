// What somebody with a link sees before they are at the table, or once they no longer are.

/** @import { TableInfo } from "#wire" */
/** @import { Content } from "../ui/dom.js" */
import { fan } from "../cards/fan.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { nameForm } from "./name-form.js";

/**
 * @param {string} title
 * @param {Content[]} content
 */
function door(title, ...content) {
  const panel = h("div.panel", {}, h("h1", {}, title), content);
  return h("main.door", {}, fan(["JD", "QS", "KH"]), panel);
}

/**
 * @param {TableInfo} info
 * @param {(name: string) => Promise<unknown>} sit
 * @param {() => void} watch
 */
export function invitation(info, sit, watch) {
  return door(
    info.title,
    info.info.about && h("p", {}, info.info.about),
    h("p.muted", {}, t.join.seated(info.names)),
    info.full ? h("p", {}, t.join.full) : nameForm({ label: t.join.sit, use: sit }),
    !info.full && info.phase === "round" && h("small", {}, t.join.underWay),
    button(".quiet", t.join.watch, watch),
  );
}

/**
 * @param {string} title
 * @param {string} reason
 * @param {Content} [another] a way on, other than home
 */
export function deadEnd(title, reason, another) {
  return door(
    title,
    h("p.muted", { role: "alert" }, reason),
    another,
    h("a.button.primary", { href: "#" }, t.home),
  );
}

/** @param {string} text */
export function waiting(text) {
  return h("main.door", {}, h("p.muted.late", { role: "status" }, text));
}
