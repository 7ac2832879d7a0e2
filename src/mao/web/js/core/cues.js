// Which sounds the notices call for. They follow from what the whole table sees, never from a card.

/** @import { Notice, View } from "#wire" */

/** @typedef {"card" | "draw" | "deal" | "turn" | "penalty" | "win"} Cue */

/**
 * @param {Notice} notice
 * @returns {Cue | null}
 */
function cueOf(notice) {
  switch (notice.type) {
    case "play":
    case "undo":
      return "card";
    case "draw":
      return notice.count > 0 ? "draw" : null;
    case "gift":
    case "hands":
      return "draw";
    case "deal":
    case "shuffle":
      return "deal";
    case "penalty":
    case "win":
      return notice.type;
    default:
      return null;
  }
}

/** @param {Notice} notice */
const handsOutTurn = (notice) =>
  notice.type === "turn" ||
  notice.type === "deal" ||
  notice.type === "undo" ||
  (notice.type === "touch" && notice.starts);

/**
 * @param {readonly Notice[]} notices
 * @param {Pick<View, "you" | "phase" | "round">} view the table after them
 * @returns {Cue[]} in order, each once
 */
export function cues(notices, { you, phase, round }) {
  const heard = new Set(notices.flatMap((notice) => cueOf(notice) ?? []));
  const isYours =
    phase === "round" && round?.started && round.point_of_order === null && round.turn === you;
  if (isYours && notices.some(handsOutTurn)) heard.add("turn");
  return [...heard];
}
