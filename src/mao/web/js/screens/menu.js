/** @import { Session } from "../net/session.js" */

import { openSharing } from "../puzzle/stages.js";
import { replayButton } from "../replay/button.js";
import { openSaving } from "../rules/saving.js";
import { openHistory } from "../table/history.js";
import { keyboardButtons } from "../table/shortcuts.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { askToRemove, askToStop, openHostPanel } from "./hosting.js";
import { invitePanel } from "./invite.js";
import { clockOptions, tableOptions } from "./options.js";
import { standings } from "./scores.js";
import { openSettings, suitsChoice } from "./settings.js";

/**
 * @param {Parameters<typeof icon>[0]} sign
 * @param {string} label
 * @param {() => unknown} open
 */
const entry = (sign, label, open) => button("", [icon(sign), label], open, { key: label });

/** @param {Session} session */
function puzzleMenu(session) {
  const pace = () => openSheet(t.puzzle.pace, () => h("div.ruled", {}, clockOptions(session)));
  const isOn = session.view.phase !== "over";
  return [
    h(
      "div.menu",
      {},
      entry("people", t.puzzle.share, () => openSharing(session)),
      replayButton(session),
      isOn && entry("history", t.puzzle.pace, pace),
      entry("sliders", t.settings.title, openSettings),
    ),
    h("div.asides.row", {}, keyboardButtons(session)),
    isOn && button(".leave", [icon("flag"), t.puzzle.giveUp.yes], () => askToStop(session)),
  ];
}

/** @param {Session} session */
function menu(session) {
  if (session.view.puzzle && session.isHost) return puzzleMenu(session);
  const { phase, procedure, results, seats, you } = session.view;
  const playing = phase !== "lobby" && phase !== "over";
  const invite = () => openSheet(t.invite.title, () => invitePanel({ session }));
  const scores = () => openSheet(t.result.scores, () => standings(session.view));
  const options = () => openSheet(t.options.title, () => tableOptions(session));
  return [
    h(
      "div.menu",
      {},
      entry("people", t.invite.title, invite),
      session.isHost && entry("key", t.host.title, () => openHostPanel(session)),
      (results.length > 0 || (playing && procedure.scored)) &&
        entry("crown", t.result.scores, scores),
      replayButton(session),
      phase !== "lobby" &&
        phase !== "round" &&
        entry("history", t.bar.history, () => openHistory(session)),
      entry("list", t.options.title, options),
      you !== null && entry("file", t.rulebook.save, () => openSaving(session)),
      entry("sliders", t.settings.title, openSettings),
    ),
    suitsChoice(session.view),
    h("div.asides.row", {}, keyboardButtons(session)),
    you !== null &&
      button(".leave", [icon("exit"), t.menu.leave.yes], () => askToRemove(session, seats[you])),
  ];
}

/** @param {Session} session */
export const openMenu = (session) => openSheet(t.bar.menu, () => menu(session));
