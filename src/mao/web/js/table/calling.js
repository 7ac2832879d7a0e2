// Calling a penalty, and accusing on honour: from a seat, or from the flag beside the hand.

/** @import { Action, Moment, RoundView, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { sentence } from "../cards/playing-card.js";
import { isDealtIn, lastMove, nameOf } from "../core/seating.js";
import { tell } from "../core/story.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { closeSheet, openSheet, refreshSheet } from "../ui/sheet.js";

/** @param {View} view */
const mayCall = (view) =>
  view.phase === "round" &&
  isDealtIn(view) &&
  (view.procedure.referee === "players" || view.honour_calls.length > 0);

/**
 * @param {Session} session
 * @param {number} accused
 * @param {Moment} seen when the caller reached for it
 */
export function calls(session, accused, seen) {
  const { view } = session;
  if (!mayCall(view) || accused === view.you) return null;
  /** @param {Action} action */
  const send = (action) => () => {
    closeSheet();
    session.act(action);
  };
  return [
    view.procedure.referee === "players" && [
      button(".danger.large", t.calls.penalty, send({ type: "call", accused, seen })),
      h("small", {}, t.calls.penaltyHelp),
    ],
    view.honour_calls.length > 0 && [
      h("h3.kicker", {}, t.calls.honour),
      view.honour_calls.map((call) => button("", call, send({ type: "accuse", accused, call }))),
      h("small", {}, t.calls.honourHelp),
    ],
  ];
}

/**
 * Whoever moved last comes first and is chosen already. Later moves change neither, or the call
 * would land on somebody else.
 * @param {Session} session
 * @param {RoundView} round
 */
function openCalls(session, round) {
  const others = round.order.filter((seat) => seat !== session.view.you);
  const moves = new Map(others.map((seat) => [seat, lastMove(session.history, [seat])]));
  let accused = lastMove(session.history, others)?.seat ?? others[0];
  const seats = [accused, ...others.filter((seat) => seat !== accused)];
  /** @param {number} seat */
  const suspect = (seat) => {
    const player = session.view.seats[seat];
    const choose = () => {
      accused = seat;
      refreshSheet();
    };
    const label = [avatar(player), h("span", {}, player.name)];
    return button("", label, choose, { key: seat, "aria-pressed": seat === accused });
  };
  openSheet(t.calls.title, () => {
    const offered = calls(session, accused, round.moment);
    const move = moves.get(accused);
    return (
      offered && [
        h("div.suspects", { role: "group", "aria-label": t.calls.who }, seats.map(suspect)),
        h(
          "p",
          {},
          move
            ? sentence(tell(move, session.view))
            : t.calls.notMoved(nameOf(session.view, accused)),
        ),
        offered,
      ]
    );
  });
}

/**
 * @param {Session} session
 * @param {RoundView} round
 */
export function callButton(session, round) {
  const referee = session.view.procedure.referee === "players" ? "players" : "auto";
  return (
    // A puzzle has only bots to accuse.
    !session.view.puzzle &&
    mayCall(session.view) &&
    button(".call", [icon("flag"), t.calls.open[referee]], () => openCalls(session, round), {
      "data-referee": referee,
      "aria-haspopup": "dialog",
    })
  );
}
