// Between the deals: the result, new rules, the dealer's briefing, and the end of the match.

/** @import { View } from "#wire" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { hasSecrets } from "../core/catches.js";
import { awaited, nameOf } from "../core/seating.js";
import { freshPuzzles } from "../puzzle/offer.js";
import { puzzleStage } from "../puzzle/stages.js";
import { replayButton } from "../replay/button.js";
import { approvalsWaiting, proposalPanels } from "../rules/proposals.js";
import { addedRule, rulesSheet } from "../rules/rule-list.js";
import { openSaving } from "../rules/saving.js";
import { stoodIn } from "../table/situations.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { singleTap } from "../ui/taps.js";
import { moveOnButton } from "./hosting.js";
import { revealed } from "./reveal.js";
import { lastHands, roundResult, standings } from "./scores.js";

/** @param {View} view */
function headline(view) {
  if (view.phase !== "over") return roundResult(view);
  const alone = view.champions.length === 1 && view.champions[0] === view.you;
  const names = view.champions.map((seat) => nameOf(view, seat));
  const words = alone ? t.result.youWinMatch : t.result.champions(names);
  return h("section.result", {}, icon("crown"), h("h2", {}, words));
}

/** @param {Session} session */
function newestRule({ view, history }) {
  const last = history.findLast(({ type }) => type === "rule" || type === "deal");
  const rule = view.rules.at(-1);
  if (last?.type !== "rule" || !rule) return null;
  const heading = h("h2", {}, t.rules.newRule);
  return h("section.panel.new-rule", {}, heading, addedRule(view, rule));
}

/** @param {View} view */
function briefing(view) {
  const { you } = view;
  if (you === null || !awaited(view, "briefing").includes(you)) {
    const words = h("p", {}, t.briefing.others(nameOf(view, view.dealer)));
    return [
      h("section.panel.progress", {}, avatar(view.seats[view.dealer]), words),
      h("section.panel", {}, h("h2", {}, t.briefing.meanwhile), rulesSheet(view)),
    ];
  }
  return h(
    "section.panel.briefing",
    {},
    h("h2", {}, t.briefing.title),
    h("p.muted", {}, t.briefing.text),
    rulesSheet(view),
  );
}

/** @param {Session} session */
function stillSecret(session) {
  const { view } = session;
  if (!hasSecrets(view)) return null;
  const reveal = singleTap(() => session.act({ type: "stop" }));
  return h(
    "section.panel",
    {},
    h("h2", {}, t.reveal.stillSecret),
    h("p.muted", {}, session.isHost ? t.reveal.forGood : t.reveal.hostCan(nameOf(view, view.host))),
    session.isHost && button(".accent", [icon("eye"), t.reveal.now], reveal),
  );
}

/**
 * What the group has made, once the match is over.
 * @param {Session} session
 */
function keepsake(session) {
  const { view } = session;
  // The reveal has listed the rules, and an onlooker cannot save them.
  if (view.reveal && view.you === null) return null;
  return h(
    "section.panel.keepsake",
    {},
    h("h2", {}, t.rules.added),
    !view.reveal && view.rules.map((rule) => addedRule(view, rule)),
    h("small", {}, t.result.rulesStay),
    view.you !== null && button("", [icon("file"), t.rulebook.save], () => openSaving(session)),
  );
}

/** @param {Session} session */
function nextStep(session) {
  const { view } = session;
  if (view.phase === "over") {
    const playAgain = () => session.act({ type: "play_again" });
    if (view.puzzle) return freshPuzzles(view.puzzle.difficulty);
    return session.isHost
      ? button(".primary.large", t.result.playAgain, playAgain, { key: "again" })
      : h("p.muted", {}, t.result.hostRestarts(nameOf(view, view.host)));
  }
  const briefed = view.phase === "briefing";
  const yours = awaited(view, briefed ? "briefing" : "ready").some((seat) => seat === view.you);
  const names = [...new Set(view.waits.map(({ seat }) => seat))].map((seat) =>
    seat === view.you ? t.marks.you : nameOf(view, seat),
  );
  const ready = singleTap(() => session.act({ type: "ready" }));
  return [
    approvalsWaiting(session),
    // If only this player is awaited, the button below says so.
    !(yours && names.length === 1) &&
      h(
        "div.awaited",
        {},
        names.length > 0 && h("small", {}, t.waitingFor(names)),
        moveOnButton(session),
      ),
    yours && button(".primary.large", briefed ? t.briefing.confirm : t.result.nextRound, ready),
  ];
}

/**
 * @param {Session} session
 * @returns {[page: Content, foot: Content]}
 */
function stage(session) {
  const { view } = session;
  const scores = h(
    "section.panel.scores",
    {},
    h("h2", {}, t.result.scores),
    standings(view),
    view.procedure.scored && lastHands(view),
  );
  const isOver = view.phase === "over";
  const page = [
    headline(view),
    stoodIn(session),
    view.phase === "rules" && proposalPanels(session),
    view.phase === "briefing" && briefing(view),
    view.phase === "between" && newestRule(session),
    isOver && (view.reveal ? revealed(view, view.reveal) : stillSecret(session)),
    view.results.length > 0 && [replayButton(session), scores],
    isOver && view.rules.length > 0 && !view.puzzle && keepsake(session),
  ];
  return [page, nextStep(session)];
}

/** @param {Session} session */
export function interlude(session) {
  const { phase, puzzle, reveal, you } = session.view;
  const [page, foot] = puzzle && you !== null ? puzzleStage(session, puzzle) : stage(session);
  // A long briefing holds no control, and must still scroll from the keyboard.
  const props = { key: `${phase} ${Boolean(reveal)}`, tabindex: 0 };
  return [h("main.page.interlude", props, page), h("footer.foot", {}, foot)];
}
