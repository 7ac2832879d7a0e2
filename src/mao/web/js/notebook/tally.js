// How far a lone player has got: a puzzle's rules cracked, or the game's own rules met.

/** @import { Session } from "../net/session.js" */
import { cracks } from "../core/puzzles.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openNotebook } from "./notebook.js";

/** @param {readonly boolean[]} marks for each rule, whether it is cracked */
export const locks = (marks) =>
  h(
    "span.locks",
    { "aria-hidden": true },
    marks.map((isOpen) => h("i", { "data-open": isOpen }, icon(isOpen ? "unlock" : "lock"))),
  );

/** @param {Session} session */
function count({ view, notebook }) {
  if (view.puzzle) {
    const marks = cracks(view);
    return marks.length > 0 && [locks(marks), t.tally.cracked(marks)];
  }
  const progress = notebook.page?.progress;
  if (!progress) return null;
  const { total, met, cracked } = progress;
  const dots = Array.from({ length: total }, (_, at) =>
    h("i", { "data-met": at < met, "data-open": at < cracked.length }),
  );
  return [h("span.dots", { "aria-hidden": true }, dots), t.tally.met(met, total)];
}

/** @param {Session} session */
export function tally(session) {
  const { phase, you, reveal } = session.view;
  const shown = you !== null && phase !== "lobby" && !reveal && count(session);
  return shown && button(".tally", shown, () => openNotebook(session));
}
