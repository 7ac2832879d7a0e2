// The private notebook. It lies beside the table on a wide screen, and over it on a phone.

/** @import { Notebook } from "../core/notebook.js" */
/** @import { Session } from "../net/session.js" */
import { sentence } from "../cards/playing-card.js";
import { askedOfYou } from "../core/news.js";
import { isDealtIn, isMove, isYourMove } from "../core/seating.js";
import { chronicle } from "../core/story.js";
import { memory } from "../net/memory.js";
import { clauseItem } from "../rules/rule-list.js";
import { countdown } from "../table/countdown.js";
import { t } from "../text/text.js";
import { button, h, withValue } from "../ui/dom.js";
import { focusOn } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { WIDE } from "../ui/wide.js";
import { clueList } from "./clues.js";
import { guesses } from "./guesses.js";

const LONGEST_NOTES = 4000;
const LATELY = 30;
/** @type {Notebook["tab"][]} */
const TABS = ["evidence", "guesses", "notes"];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const focusTab = () => focusOn(document.querySelector('.notebook [aria-selected="true"]'));

/**
 * @param {Session} session
 * @param {Notebook["tab"]} tab
 */
function turnTo(session, tab) {
  session.notebook.tab = tab;
  session.changed();
  focusTab();
}

/** @param {Session} session */
function tabs(session) {
  const { tab } = session.notebook;
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) =>
    key in STEPS ? turnTo(session, TABS[(TABS.indexOf(tab) + STEPS[key] + 3) % 3]) : undefined;
  const buttons = TABS.map((one) =>
    button("", t.notebook.tabs[one], () => turnTo(session, one), {
      role: "tab",
      "aria-selected": one === tab,
      tabindex: one === tab ? 0 : -1,
    }),
  );
  return h("div.tabs", { role: "tablist", "aria-label": t.bar.notebook, onkeydown }, buttons);
}

/** @param {Session} session */
function notes(session) {
  const { notebook } = session;
  const oninput = withValue((text) => {
    notebook.write(text);
    session.changed();
  });
  return [
    h("textarea.jottings", {
      value: notebook.notes,
      maxlength: LONGEST_NOTES,
      placeholder: t.notebook.notesPlaceholder,
      "aria-label": t.notebook.tabs.notes,
      oninput,
    }),
    h("small", {}, notebook.isSaved ? t.notebook.saved : t.notebook.saving),
  ];
}

/**
 * The game's own rules that have been cracked, which no other screen shows.
 * @param {Session} session
 */
function crackedClauses({ notebook }) {
  const progress = notebook.page?.progress;
  if (!progress) return null;
  const { met, total, can_show, cracked } = progress;
  return h(
    "section.rule-list",
    {},
    h("h3.kicker", {}, t.tally.met(met, total)),
    can_show < total && h("small", {}, t.tally.canShow(can_show)),
    cracked.length > 0 && h("ol", {}, cracked.map(clauseItem)),
  );
}

/** @param {Session} session */
function page(session) {
  const { notebook } = session;
  // Notes that were typed before the table's had come would replace them.
  if (!notebook.page) return h("p.muted.late", {}, t.net.connecting);
  if (notebook.tab === "notes") return notes(session);
  if (notebook.tab === "guesses") return [guesses({ session }), crackedClauses(session)];
  return clueList({
    session,
    choose: (lead, clue) => {
      notebook.pinned = { lead, clue };
      turnTo(session, "guesses");
    },
  });
}

/**
 * The table that the sheet covers. A secret rule may ask something of anybody after any move, so
 * every move is shown as it is made. The line is always there, so that nothing jumps.
 * @param {Session} session
 */
function meanwhile(session) {
  const { view, history } = session;
  const { round, phase } = view;
  const isPlaying = phase === "round" && isDealtIn(view);
  const [asked] = isYourMove(view) ? [t.round.yourTurn] : askedOfYou(view);
  const last =
    isPlaying &&
    chronicle(history.slice(-LATELY), view).findLast(
      ({ notice }) => isMove(notice) || notice.type === "deal",
    );
  const playing = view.paused ? t.notebook.paused : t.notebook.playGoesOn;
  const words = isPlaying ? playing : t.notebook.noPlay;
  return h(
    "div.live",
    { "data-asked": Boolean(asked), "data-urgent": Boolean(asked) && phase === "round" },
    round &&
      isYourMove(view) &&
      countdown(session, round.turn_ends, view.procedure.turn_seconds, round.moment.turn),
    h(
      "p.grow",
      {},
      h("strong", {}, asked ?? words),
      last &&
        h("span", { key: Math.max(0, history.length - LATELY) + last.at }, sentence(last.parts)),
    ),
    button("", t.replay.toTable, closeSheet),
  );
}

/** @param {Session} session */
function pages(session) {
  const { tab, refusal } = session.notebook;
  const panel = { key: tab, role: "tabpanel", tabindex: 0, "aria-label": t.notebook.tabs[tab] };
  return h(
    "div.notebook",
    {},
    tabs(session),
    refusal && h("p.problem", { role: "alert" }, refusal),
    h("div.leaf", panel, page(session)),
  );
}

/**
 * @param {Session} session
 * @param {Notebook["tab"]} [tab] else it opens where it was left
 */
export function openNotebook(session, tab) {
  const { notebook } = session;
  closeSheet();
  notebook.tab = tab ?? notebook.tab;
  notebook.shown = WIDE.matches ? "beside" : "sheet";
  notebook.refresh();
  if (session.history.some(({ type }) => type === "penalty")) memory.keepTold("notebook");
  session.changed();
  if (notebook.shown === "sheet") {
    const body = () => [pages(session), meanwhile(session)];
    openSheet(t.bar.notebook, body, () => closeNotebook(session));
  }
  focusTab();
}

/** @param {Session} session */
function closeNotebook(session) {
  session.notebook.shown = "shut";
  session.notebook.sendNotes();
  session.changed();
}

/**
 * Where there is room, a puzzle begins with the notebook open.
 * @param {Session} session
 */
export function liesBeside({ notebook, view }) {
  const isSolving = Boolean(view.puzzle) && view.you !== null;
  return WIDE.matches && (notebook.shown === "beside" || (notebook.shown === null && isSolving));
}

/** @param {Session} session */
export function notebookBeside(session) {
  const close = () => closeNotebook(session);
  return h(
    "aside.side.with-notebook",
    { "aria-label": t.bar.notebook },
    h(
      "header",
      {},
      h("h2.grow", {}, t.bar.notebook),
      button(".round", icon("close"), close, { "aria-label": t.close }),
    ),
    pages(session),
  );
}
