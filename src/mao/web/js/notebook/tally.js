// How far a lone player has got: a puzzle's rules cracked, or the game's own rules met.

/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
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

/**
 * @param {Session} session
 * @returns {{shown: Content, badge: string} | null}
 */
function count({ view, notebook }) {
  if (view.you === null || view.phase === "lobby" || view.reveal) return null;
  if (view.puzzle) {
    const marks = cracks(view);
    const badge = `${marks.filter(Boolean).length}/${marks.length}`;
    return marks.length > 0 ? { shown: [locks(marks), t.tally.cracked(marks)], badge } : null;
  }
  const progress = notebook.page?.progress;
  if (!progress) return null;
  const { total, met, cracked } = progress;
  const dots = Array.from({ length: total }, (_, at) =>
    h("i", { "data-met": at < met, "data-open": at < cracked.length }),
  );
  const shown = [h("span.dots", { "aria-hidden": true }, dots), t.tally.met(met, total)];
  return { shown, badge: `${met}/${total}` };
}

/** @param {Session} session */
export const tallyBadge = (session) => count(session)?.badge;

/** @param {Session} session */
export function tally(session) {
  const shown = count(session)?.shown;
  return shown && button(".tally", shown, () => openNotebook(session));
}
