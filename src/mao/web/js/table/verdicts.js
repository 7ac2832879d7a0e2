// A penalty is shown with its deed, since it may come several cards later.

/** @import { View } from "#wire" */
/** @import { Verdict } from "./happenings.js" */
import { sentence } from "../cards/playing-card.js";
import { nameOf } from "../core/seating.js";
import { tellDeed } from "../core/story.js";
import { t } from "../text/text.js";
import { h } from "../ui/dom.js";

const MOST_SHOWN = 2;

/**
 * @param {View} view
 * @param {Verdict} verdict
 */
function banner(view, { key, penalties }) {
  const { seat, deed, caller } = penalties[0];
  const count = penalties.reduce((sum, penalty) => sum + penalty.count, 0);
  const yours = seat === view.you;
  return h(
    "div.verdict",
    { key, "data-yours": yours },
    h(
      "p.cost",
      {},
      h("b", {}, `+${count}`),
      h("span", {}, yours ? t.round.you : nameOf(view, seat)),
    ),
    h(
      "div.grow",
      {},
      penalties.map(({ call }) => h("strong", {}, call)),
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
 * The newest few. Your own comes last, where nobody else's can push it out.
 * @param {View} view
 * @param {Verdict[]} recent
 */
export function verdicts(view, recent) {
  const yours = recent.findLast(({ penalties }) => penalties[0].seat === view.you);
  const others = recent.filter((verdict) => verdict !== yours);
  const shown = yours ? [...others.slice(1 - MOST_SHOWN), yours] : others.slice(-MOST_SHOWN);
  return shown.map((verdict) => banner(view, verdict));
}
