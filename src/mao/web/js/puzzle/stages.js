// A puzzle while no round is played: the next rule, the last guesses, and the result.

/** @import { PuzzleView, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { cracks, outcomeOf } from "../core/puzzles.js";
import { awaited, nameOf } from "../core/seating.js";
import { openNotebook } from "../notebook/notebook.js";
import { locks } from "../notebook/tally.js";
import { replayButton } from "../replay/button.js";
import { askToStop } from "../screens/hosting.js";
import { revealed } from "../screens/reveal.js";
import { roundResult } from "../screens/scores.js";
import { stoodIn } from "../table/situations.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { singleTap } from "../ui/taps.js";
import { freshPuzzles } from "./offer.js";
import { puzzleShare } from "./sharing.js";

/** @param {View} view */
function ruleList({ rules, phase }) {
  const items = rules.map(({ text }, at) => {
    if (text !== null)
      return h("li", { "data-open": true }, icon("unlock"), h("span", { lang: "en" }, text));
    const isNew = phase === "between" && at === rules.length - 1;
    const mark = isNew && h("span.prize", {}, t.puzzle.isNew);
    return h("li", {}, icon("lock"), h("span.grow", {}, t.puzzle.secret(at + 1)), mark);
  });
  return h("ol.riddles", {}, items);
}

/**
 * @param {Session} session
 * @returns {[page: Content, foot: Content]}
 */
function pause(session) {
  const { view } = session;
  const { phase, dealer, round_number } = view;
  const name = nameOf(view, dealer);
  const isOver = phase === "over";
  const isOpen = cracks(view).includes(false);
  const news = phase === "between" ? t.puzzle.added(name) : t.puzzle.inventing(name, round_number);
  const think = () => openNotebook(session, "evidence");
  const panel = h(
    "section.panel",
    {},
    isOver
      ? [
          h("h2", {}, isOpen ? t.puzzle.lastGuesses : t.puzzle.allCracked),
          isOpen && h("p.muted", {}, t.puzzle.lastHelp),
        ]
      : h("div.beside", {}, avatar(view.seats[dealer]), h("h2.news-line", {}, news)),
    round_number > 0 && [
      isOpen && button(isOver ? ".primary" : ".accent", [icon("notebook"), t.puzzle.think], think),
      ruleList(view),
    ],
  );
  const isAwaited = awaited(view, "ready").some((seat) => seat === view.you);
  // Revealing cannot be undone, and its button lies where the next deal's has been.
  const onward =
    isOver && isOpen
      ? () => askToStop(session)
      : singleTap(() => session.act({ type: isOver ? "stop" : "ready" }));
  const look = isOver && isOpen ? ".large" : ".primary.large";
  const label = isOver ? t.reveal.now : t.puzzle.next(round_number + 1, view.procedure.rounds);
  return [
    [roundResult(view), stoodIn(session), panel, replayButton(session)],
    round_number > 0 && button(look, label, onward, { disabled: !isOver && !isAwaited }),
  ];
}

/**
 * @param {Session} session
 * @param {PuzzleView} puzzle
 */
function result({ view, notebook }, { code, difficulty }) {
  const marks = cracks(view);
  const outcome = notebook.page && outcomeOf(view, notebook.page);
  /** @type {(label: string, value: Content) => Content} */
  const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h(
    "section.result",
    {},
    h("small", {}, `${t.puzzle.difficulty[difficulty]} · ${code}`),
    locks(marks),
    h("h2", {}, t.puzzle.verdict(marks.filter(Boolean).length, marks.length)),
    outcome &&
      h(
        "dl.figures",
        {},
        figure(t.puzzle.penalties, outcome.penalties),
        figure(t.puzzle.wrongGuesses, outcome.wrong),
        figure(t.puzzle.roundsWon, `${outcome.won}/${outcome.rounds}`),
      ),
  );
}

/** @param {Session} session */
export const openSharing = (session) => openSheet(t.puzzle.share, () => puzzleShare({ session }));

/**
 * @param {Session} session
 * @param {PuzzleView} puzzle
 * @returns {[page: Content, foot: Content]}
 */
export function puzzleStage(session, puzzle) {
  const { view } = session;
  if (!view.reveal) return pause(session);
  return [
    [
      result(session, puzzle),
      button(".accent", [icon("people"), t.puzzle.share], () => openSharing(session)),
      revealed(view, view.reveal),
      replayButton(session),
    ],
    [h("small", {}, t.puzzle.another), freshPuzzles(puzzle.difficulty)],
  ];
}
