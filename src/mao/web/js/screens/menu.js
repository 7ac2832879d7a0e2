/** @import { Session } from "../net/session.js" */

import { replayButton } from "../replay/button.js";
import { openSaving } from "../rules/saving.js";
import { keyboardButtons } from "../table/shortcuts.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { askToRemove, openHostPanel } from "./hosting.js";
import { invitePanel } from "./invite.js";
import { tableOptions } from "./options.js";
import { standings } from "./scores.js";
import { openSettings, suitsChoice } from "./settings.js";

/**
 * @param {Parameters<typeof icon>[0]} sign
 * @param {string} label
 * @param {() => unknown} open
 */
const entry = (sign, label, open) => button("", [icon(sign), label], open, { key: label });

/** @param {Session} session */
function menu(session) {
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
