// The frame round every phase: the top bar with its menu, and on a wide screen the history or
// the notebook.

/** @import { Session } from "../net/session.js" */
/** @import { Happenings } from "../table/happenings.js" */
import { isAway, present } from "../core/seating.js";
import { liesBeside, notebookBeside, openNotebook } from "../notebook/notebook.js";
import { tally, tallyBadge } from "../notebook/tally.js";
import { rulesSheet } from "../rules/rule-list.js";
import { commandLine } from "../table/command-line.js";
import { dock } from "../table/dock.js";
import { felt } from "../table/felt.js";
import { historyList, openHistory } from "../table/history.js";
import { pointer } from "../table/pointers.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { WIDE } from "../ui/wide.js";
import { chatter, openChat } from "./chat.js";
import { claimPrompt } from "./claims.js";
import { interlude } from "./interlude.js";
import { lobby } from "./lobby.js";
import { openMenu } from "./menu.js";

/** @param {Session} session */
function topBar(session) {
  const { view } = session;
  /**
   * @param {"rules" | "history" | "notebook" | "chat" | "menu"} name
   * @param {() => void} open
   * @param {string} [badge]
   */
  const tool = (name, open, badge) =>
    button(".tool", [icon(name), t.bar[name]], open, { key: name, "data-tally": badge });
  const locked = { key: "lock", role: "img", "aria-label": t.host.locked, title: t.host.locked };
  const begun = view.phase !== "lobby";
  const isSeated = view.you !== null;
  const hasChat = view.phase !== "round" && isSeated && !view.puzzle;
  // A phone has room for four, so beside the chat the history is left to the menu.
  const hasHistory = begun && (WIDE.matches ? liesBeside(session) : !hasChat);
  return h(
    "header.bar",
    {},
    h("a.button.round", { href: "#", "aria-label": t.home }, icon("back")),
    h(
      "div.grow",
      {},
      h(
        "h1",
        {},
        h("span", {}, view.puzzle ? t.puzzle[WIDE.matches ? "title" : "short"] : view.title),
        view.locked && !view.puzzle && h("span", locked, icon("lock")),
      ),
      begun &&
        view.round_number > 0 &&
        h("small", {}, t.bar.round(view.round_number, view.procedure.rounds)),
    ),
    tool("rules", () => openSheet(t.bar.rules, () => rulesSheet(session.view))),
    hasHistory && tool("history", () => openHistory(session)),
    begun && isSeated && tool("notebook", () => openNotebook(session), tallyBadge(session)),
    hasChat && tool("chat", () => openChat(session)),
    tool("menu", () => openMenu(session)),
  );
}

/**
 * @param {Session} session
 * @param {Happenings} happenings
 */
function phase(session, happenings) {
  const { phase, round } = session.view;
  if (phase === "lobby") return [lobby(session), chatter(session, happenings)];
  // The winning card stays in sight for a moment before the result covers it.
  if (round && (phase === "round" || happenings.winner !== null)) {
    return h(
      "main.round-table",
      {},
      h("h2.unseen", {}, t.headings.table),
      felt(session, round, happenings, pointer(session, round)),
      h("h2.unseen", {}, t.headings.dock),
      dock(session, round),
    );
  }
  return [interlude(session), chatter(session, happenings)];
}

/**
 * @param {Session} session
 * @param {() => void} toTheDoor
 */
function watching({ view }, toTheDoor) {
  const players = present(view);
  const hasRoom = !view.locked && players.length < view.procedure.max_players;
  const someAreAway = players.some(isAway);
  return h(
    "div.watching",
    {},
    t.join.watching,
    hasRoom && button(".primary", t.join.sit, toTheDoor),
    !hasRoom && someAreAway && button("", t.claim.ask, toTheDoor),
  );
}

/**
 * @param {Session} session
 * @param {Happenings} happenings
 * @param {() => void} takeSeat
 */
export function shell(session, happenings, takeSeat) {
  const { view } = session;
  return h(
    "div.shell",
    { "data-phase": view.phase },
    h(
      "div.column",
      {},
      topBar(session),
      session.status !== "open" &&
        h("p.offline.late", { role: "status" }, session.whyDown || t.net.down),
      session.status === "open" && view.halted && h("p.offline", { role: "status" }, t.net.halted),
      claimPrompt(session),
      tally(session),
      phase(session, happenings),
      view.you === null && watching(session, takeSeat),
      commandLine(session),
    ),
    WIDE.matches &&
      view.phase !== "lobby" &&
      (liesBeside(session)
        ? notebookBeside(session)
        : h("aside.side", {}, h("h2.kicker", {}, t.bar.history), historyList({ session }))),
  );
}
