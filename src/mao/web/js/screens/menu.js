/** @import { Action, SeatView } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { awaited } from "../core/seating.js";
import { savedRules } from "../rules/saving.js";
import { keyboardButtons } from "../table/shortcuts.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { confirmInSheet, openSheet } from "../ui/sheet.js";
import { invitePanel } from "./invite.js";
import { standings } from "./scores.js";

/**
 * @param {Session} session
 * @param {{title: string, text: string, yes: string}} question
 * @param {Action} action
 */
async function actIfSure(session, question, action) {
  if (await confirmInSheet(question)) session.act(action);
}

/**
 * @param {Session} session
 * @param {SeatView} player
 */
export function askToRemove(session, { seat, name }) {
  const question = seat === session.view.you ? t.menu.leave : t.menu.remove(name);
  return actIfSure(session, question, { type: "remove", seat });
}

/**
 * The host's way out of any wait but a turn.
 * @param {Session} session
 */
export function moveOnButton(session) {
  if (!session.isHost || session.view.waits.length === 0) return null;
  const moveOn = () =>
    awaited(session.view, "write").length > 0
      ? actIfSure(session, t.menu.skipRules, { type: "move_on" })
      : session.act({ type: "move_on" });
  return button(".quiet", t.menu.moveOn, moveOn, {
    key: "move on",
    title: t.menu.moveOnHelp,
  });
}

/** @param {Session} session */
export function openMenu(session) {
  const invite = () => openSheet(t.invite.title, () => invitePanel({ table: session.table }));
  const scores = () => openSheet(t.result.scores, () => standings(session.view));
  const save = () => openSheet(t.rulebook.save, () => savedRules({ session }));
  const stop = () => actIfSure(session, t.menu.stop, { type: "stop" });
  openSheet(t.bar.menu, () => {
    const { phase, procedure, results, seats, you } = session.view;
    const playing = phase !== "lobby" && phase !== "over";
    return h(
      "div.stack",
      {},
      button("", t.invite.title, invite, { key: "invite" }),
      (results.length > 0 || (playing && procedure.scored)) &&
        button("", t.result.scores, scores, { key: "scores" }),
      you !== null && button("", t.rulebook.save, save, { key: "save" }),
      keyboardButtons(session),
      session.isHost && playing && button("", t.menu.stop.yes, stop, { key: "stop" }),
      you !== null && button(".danger", t.menu.leave.yes, () => askToRemove(session, seats[you])),
    );
  });
}
