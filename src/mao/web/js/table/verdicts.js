// A penalty is shown with its deed, since it may come several cards later.

/** @import { View } from "#wire" */
/** @import { Verdict } from "./happenings.js" */
import { sentence } from "../cards/playing-card.js";
import { nameOf } from "../core/seating.js";
import { tellDeed } from "../core/story.js";
import { t } from "../text/text.js";
import { h } from "../ui/dom.js";

/** @param {Verdict[]} verdicts */
const callsIn = (verdicts) => [
  ...new Set(verdicts.flatMap(({ penalties }) => penalties.map(({ call }) => call))),
];

/**
 * @param {View} view
 * @param {Verdict["penalties"]} penalties all for one player
 */
function cost(view, penalties) {
  const { seat } = penalties[0];
  const count = penalties.reduce((sum, penalty) => sum + penalty.count, 0);
  return [
    h("b", {}, `+${count}`),
    h("span", {}, seat === view.you ? t.round.you : nameOf(view, seat)),
  ];
}

/**
 * @param {View} view
 * @param {Verdict} verdict
 */
function banner(view, verdict) {
  const { seat, deed, caller } = verdict.penalties[0];
  const calls = callsIn([verdict]);
  return h(
    "div.verdict",
    { key: verdict.key, "data-yours": seat === view.you, "data-several": calls.length > 1 },
    h("p.cost", {}, cost(view, verdict.penalties)),
    h(
      "div.grow",
      {},
      h("strong", {}, calls.join(" · ")),
      h(
        "small",
        {},
        sentence(tellDeed(deed, view)),
        caller !== null && t.calls.calledBy(nameOf(view, caller)),
      ),
    ),
  );
}

/**
 * One in full, your own before any other, and the rest on one line: more would hide the pile.
 * The history has them all.
 * @param {View} view
 * @param {Verdict[]} recent
 */
export function verdicts(view, recent) {
  const main = recent.findLast(({ penalties }) => penalties[0].seat === view.you) ?? recent.at(-1);
  const rest = recent.filter((verdict) => verdict !== main).reverse();
  const given = rest.flatMap(({ penalties }) => penalties);
  const costs = [...new Set(given.map(({ seat }) => seat))].map((seat) =>
    h(
      "span.also",
      {},
      cost(
        view,
        given.filter((penalty) => penalty.seat === seat),
      ),
    ),
  );
  return [
    rest.length > 0 && h("p.other-verdicts", {}, costs, callsIn(rest).join(" · ")),
    main && banner(view, main),
  ];
}
