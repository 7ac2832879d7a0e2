// A newcomer's pointers on the controls: one at a time, and each once in this browser.

/** @import { Notice, RoundView } from "#wire" */
/** @import { Pointer } from "../core/pointers.js" */
/** @import { Session } from "../net/session.js" */
import { mastered, pointersDue } from "../core/pointers.js";
import { isMove } from "../core/seating.js";
import { memory } from "../net/memory.js";
import { openNotebook } from "../notebook/notebook.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { singleTap } from "../ui/taps.js";

const READ_MS = 10_000;

/** @type {{name: Pointer, since: number} | null} */
let shown = null;

/**
 * A pointer needs no answer: it goes once its control has been used, or once its reader has had
 * time for it and plays on.
 * @param {Notice[]} notices
 * @param {number | null} you
 */
export function retirePointers(notices, you) {
  for (const notice of notices) {
    const name = mastered(notice, you);
    if (name) memory.keepTold(name);
    const playsOn = isMove(notice) && notice.seat === you;
    if (playsOn && shown && performance.now() - shown.since > READ_MS) memory.keepTold(shown.name);
  }
}

/**
 * @param {Session} session
 * @param {RoundView} round
 */
export function pointer(session, round) {
  const { view, history } = session;
  const name = pointersDue(view, round, history).find((one) => !memory.wasTold(one));
  if (name !== shown?.name) shown = name ? { name, since: performance.now() } : null;
  if (!name) return null;
  const dismiss = () => {
    memory.keepTold(name);
    session.changed();
  };
  const look = () => {
    dismiss();
    openNotebook(session, "evidence");
  };
  return h(
    "div.strip.pointer",
    { role: "note" },
    h("p.grow", {}, t.pointers[name](view.procedure.grace_seconds)),
    name === "notebook"
      ? button(".primary", t.bar.notebook, singleTap(look))
      : button("", t.gotIt, singleTap(dismiss)),
  );
}
