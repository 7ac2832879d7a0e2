// A newcomer is told the game's open rules before being asked to add to them.

/** @import { Session } from "../net/session.js" */
import { memory } from "../net/memory.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { singleTap } from "../ui/taps.js";

/** @param {Session} session */
export function primer(session) {
  const { view } = session;
  const pointer = `rules of ${view.title}`;
  if (view.rounds_won > 0 || view.clauses.length === 0 || memory.wasTold(pointer)) return null;
  const dismiss = singleTap(() => {
    memory.keepTold(pointer);
    session.changed();
    document.querySelector(".page")?.scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (document.querySelector(".writing h2"))?.focus();
  });
  const clauses = view.clauses.map(({ number, title, notes, rules }) =>
    h("li", { key: number }, h("strong", {}, `${title}. `), [...notes, ...rules].join(" ")),
  );
  return h(
    "section.panel.primer",
    {},
    h("h2", {}, t.primer.title(view.title)),
    h("p", {}, t.primer.aim),
    h("ol", {}, clauses),
    button(".primary.large", t.primer.done, dismiss),
  );
}
