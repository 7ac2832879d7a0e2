// What has just changed under a thumb takes no tap until its player has had time to see it.

/** @import { Session } from "../net/session.js" */
import { isSurprise } from "../core/surprises.js";
import { holdOff } from "../ui/taps.js";

const MOVES = "player-hand, button.draw, button.stock";
const QUESTIONS = ".strip:not(.pointer), .seat-request";

/**
 * @param {Session} session
 * @param {Element} screen
 */
export function steadyControls(session, screen) {
  const asked = new WeakSet();
  session.watch((notices, before) => {
    if (isSurprise(notices, session.view, before)) screen.querySelectorAll(MOVES).forEach(holdOff);
    for (const question of screen.querySelectorAll(QUESTIONS)) {
      if (!asked.has(question)) holdOff(question);
      asked.add(question);
    }
  });
}
