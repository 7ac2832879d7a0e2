// The host's prompt when somebody asks for a seat back.

/** @import { Session } from "../net/session.js" */
import { nameOf } from "../core/seating.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { singleTap } from "../ui/taps.js";

/**
 * Only the oldest, so that a newer request never takes its place under the host's thumb.
 * @param {Session} session
 */
export function claimPrompt(session) {
  const [claim, ...others] = session.view.claims ?? [];
  if (!claim) return null;
  const { seat, number } = claim;
  const name = nameOf(session.view, seat);
  /** @param {boolean} granted */
  const answer = (granted) => singleTap(() => session.act({ type: "hand_back", number, granted }));
  return h(
    "section.seat-request",
    { key: number, "aria-label": t.claim.prompt(name) },
    h(
      "div.beside",
      { role: "alert" },
      h("strong.claim-number", {}, number),
      h(
        "p.grow",
        {},
        h("strong", {}, t.claim.prompt(name)),
        h("small", {}, t.claim.warning(name), others.length > 0 && t.claim.others(others.length)),
      ),
    ),
    h(
      "div.row",
      {},
      button("", t.claim.refuse, answer(false)),
      button(".primary", t.claim.handBack, answer(true)),
    ),
  );
}
