// The rules as far as this seat has been told them.

/** @import { ClauseView, RuleView, View } from "#wire" */
/** @import { Content } from "../ui/dom.js" */
import { nameOf } from "../core/seating.js";
import { t } from "../text/text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @param {View} view
 * @param {RuleView} rule
 */
export function addedRule(view, { author, text }) {
  const name = author === null ? null : nameOf(view, author);
  if (text === null) return h("p.secret", {}, icon("lock"), t.rules.secret(name));
  const credit = author !== null && author === view.you ? t.rules.yours : t.rules.by(name);
  return h("blockquote", {}, text, h("small", {}, credit));
}

/** @param {ClauseView} clause */
export const clauseItem = (clause) => clauseWith(clause, null);

/**
 * @param {ClauseView} clause
 * @param {Content} remarks
 */
export function clauseWith({ number, title, notes, rules }, remarks) {
  return h(
    "li",
    { key: number },
    h("span.number", {}, number),
    h(
      "div.grow",
      {},
      h("strong", {}, title),
      rules.map((rule) => h("p.enforced", {}, rule)),
      notes.map((note) => h("p", {}, note)),
      remarks,
    ),
  );
}

/** @param {View} view */
export function rulesSheet(view) {
  const { referee, grace_seconds, turn_seconds } = view.procedure;
  return h(
    "div.rule-list",
    {},
    view.rules.length > 0 && h("h3.kicker", {}, t.rules.added),
    view.rules.map((rule) => addedRule(view, rule)),
    h("h3.kicker", {}, view.title),
    view.about && h("p", {}, view.about),
    view.clauses.length > 0 && h("ol", {}, view.clauses.map(clauseItem)),
    referee !== "guided" && h("p.muted", {}, t.rules.findOut),
    h("h3.kicker", {}, t.rules.thisTable),
    h(
      "p.muted",
      {},
      [t.rules.referee[referee], t.rules.grace(grace_seconds), t.rules.clock(turn_seconds)].join(
        " ",
      ),
    ),
  );
}
