// The finale: every rule, whose it was, whom it caught and who cracked it.

/** @import { Reveal, RevealedClause, RevealedRule, View } from "#wire" */
import { catchesOf, trickiest, victimsOf } from "../core/catches.js";
import { nameOf } from "../core/seating.js";
import { clauseWith } from "../rules/rule-list.js";
import { t } from "../text/text.js";
import { avatar, hueOf } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @param {View} view
 * @param {RevealedRule | RevealedClause} rule
 * @param {number} most the longest bar's count
 */
function record(view, rule, most) {
  const bars = victimsOf([rule]).map(({ seat, count }) =>
    h(
      "li",
      { vars: { hue: hueOf(seat), share: count / most } },
      h("bdi", {}, seat === view.you ? t.round.you : nameOf(view, seat)),
      h("i"),
      h("b", {}, t.reveal.times(count)),
    ),
  );
  const solvers = rule.cracked_by.map((seat) =>
    seat === view.you ? t.reveal.you : nameOf(view, seat),
  );
  return [
    bars.length > 0
      ? h("ul.caught", { "aria-label": t.reveal.caught }, bars)
      : "text" in rule && h("small", {}, t.reveal.nobody),
    solvers.length > 0 && h("p.cracked", {}, icon("unlock"), t.reveal.crackedBy(solvers)),
  ];
}

/**
 * @param {View} view
 * @param {Reveal} reveal
 */
export function revealed(view, { rules, clauses }) {
  const all = [...rules, ...clauses];
  const most = Math.max(1, ...all.flatMap(({ caught }) => Object.values(caught)));
  const best = trickiest(rules);
  const [worst, next] = victimsOf(all);
  const cards = rules.map((rule, at) => {
    const { author, text } = rule;
    const credit = t.rules.by(author === null ? null : nameOf(view, author));
    return h(
      "li.unveiled",
      { vars: { at } },
      h(
        "header",
        {},
        author !== null && avatar(view.seats[author]),
        h("strong.grow", {}, author !== null && author === view.you ? t.rules.yours : credit),
        rule === best && h("span.prize", {}, icon("crown"), t.reveal.trickiest),
      ),
      h("blockquote", { lang: "en" }, text),
      record(view, rule, most),
    );
  });
  const total = all.reduce((sum, rule) => sum + catchesOf(rule), 0);
  return h(
    "section.reveal",
    { "aria-label": t.reveal.title },
    h("h2", {}, t.reveal.title),
    h(
      "p.muted",
      {},
      t.reveal.total(total),
      next &&
        worst.count > next.count &&
        t.reveal.worst(worst.seat === view.you ? null : nameOf(view, worst.seat), worst.count),
    ),
    cards.length > 0 && h("ol", {}, cards),
    clauses.length > 0 &&
      h(
        "details.panel.rule-list",
        { "data-topic": "spoilers" },
        h(
          "summary",
          {},
          icon("warning"),
          h("span.grow", {}, t.reveal.own(view.title), h("small", {}, t.reveal.spoiler)),
          icon("next"),
        ),
        h(
          "ol",
          {},
          clauses.map((one) => clauseWith(one.clause, record(view, one, most))),
        ),
      ),
  );
}
