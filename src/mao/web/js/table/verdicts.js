// A penalty is shown with its deed, since it may come several cards later.

/** @import { View } from "#wire" */
/** @import { Verdict } from "./happenings.js" */
import { sentence } from "../cards/playing-card.js";
import { nameOf } from "../core/seating.js";
import { tellDeed } from "../core/story.js";
import { t } from "../text/text.js";
import { h } from "../ui/dom.js";

// Beyond this many letters, a call is set smaller.
const SHORT_CALL = 24;
const LONG_CALL = 48;

/**
 * @param {View} view
 * @param {Verdict} verdict
 */
export function verdictBanner(view, { key, penalties }) {
  const { seat, deed, caller } = penalties[0];
  const calls = [...new Set(penalties.map(({ call }) => call))].join(" · ");
  const count = penalties.reduce((sum, penalty) => sum + penalty.count, 0);
  const yours = seat === view.you;
  const length = calls.length > LONG_CALL ? "long" : calls.length > SHORT_CALL ? "middle" : "short";
  return h(
    "div.verdict",
    { key, "data-yours": yours, "data-length": length },
    h(
      "p.cost",
      {},
      h("b", {}, `+${count}`),
      h("span", {}, yours ? t.round.you : nameOf(view, seat)),
    ),
    h(
      "div.grow",
      {},
      h("strong", {}, calls),
      h(
        "small",
        {},
        sentence(tellDeed(deed, view)),
        caller !== null && t.calls.calledBy(nameOf(view, caller)),
      ),
    ),
  );
}
