// Puzzles on offer: on the front page, and after one has ended.

/** @import { GameInfo } from "#wire" */
import { playingCard } from "../cards/playing-card.js";
import { DIFFICULTIES, dailyCode } from "../core/puzzles.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { seatIn, startPuzzle } from "./starting.js";

/** @param {string} [first] the difficulty that stands out */
export function freshPuzzles(first = "easy") {
  const buttons = DIFFICULTIES.map((one) =>
    button(one === first ? ".primary" : "", t.puzzle.difficulty[one], () => startPuzzle(one)),
  );
  return h("div.row", { role: "group", "aria-label": t.puzzle.fresh }, buttons);
}

function todays() {
  const today = new Date();
  const held = seatIn(dailyCode(today));
  const date = today.toLocaleDateString(t.language, { day: "numeric", month: "short" });
  const state =
    held?.ended === "over"
      ? t.puzzle.played(t.tally.cracked(held.cracks ?? []))
      : held && !held.ended
        ? t.puzzle.underWay
        : t.puzzle.sameForAll(date);
  const label = [
    icon(held?.ended === "over" ? "tick" : "calendar"),
    h("span.grow", {}, t.puzzle.today, h("small", {}, state)),
    icon("next"),
  ];
  // The page may have been open since yesterday.
  return button(".daily", label, () => startPuzzle(dailyCode(new Date())));
}

/** @param {GameInfo} game */
export function puzzleOffer({ about }) {
  const { title } = t.puzzle;
  const riddle = ["7H", "7S", null].map((card) => playingCard(card));
  return h(
    "section.puzzles",
    { "aria-label": title },
    h(
      "div.pitch",
      {},
      h("span.riddle", { "aria-hidden": true }, riddle),
      h("h2", {}, title),
      h("small", {}, t.puzzle.alone),
      h("p", {}, about),
    ),
    h("div.stack", {}, freshPuzzles(), todays()),
  );
}
