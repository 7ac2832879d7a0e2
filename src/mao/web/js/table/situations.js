// A strip on the felt for whatever is out of the ordinary, with the controls that end it.

/** @import { RoundView } from "#wire" */
/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { cardTag } from "../cards/playing-card.js";
import { sorted } from "../core/cards.js";
import { END_POINT_OF_ORDER } from "../core/phrases.js";
import { whoseTurn } from "../core/read-outs.js";
import { nameOf } from "../core/seating.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { askInSheet } from "../ui/sheet.js";
import { countdown } from "./countdown.js";
import { say } from "./moves.js";
import { playerButtons } from "./pickers.js";

/** @typedef {(session: Session, round: RoundView) => Content} Strip */

/**
 * @param {string} title
 * @param {string} text
 * @param {Content[]} controls
 */
function strip(title, text, ...controls) {
  const words = h("p.grow", {}, h("strong", {}, title), h("small", {}, text));
  return h("div.strip", { key: title, role: "group", "aria-label": title }, words, controls);
}

/** @param {Session} session */
async function resume(session) {
  /** @type {number | null} */
  const turn = await askInSheet(t.order.whoseTurn, (answer) => playerButtons(session.view, answer));
  if (turn === null) return;
  /** @type {1 | -1 | null} */
  const direction = await askInSheet(t.order.whichWay, (answer) =>
    h(
      "div.row",
      {},
      button("", t.direction(1), () => answer(1)),
      button("", t.direction(-1), () => answer(-1)),
    ),
  );
  if (direction !== null) session.act({ type: "resume", turn, direction });
}

/** @type {Strip} */
function pointOfOrder(session, round) {
  const { view } = session;
  if (round.point_of_order === null) return null;
  const yours = round.point_of_order === view.you;
  const stated = view.procedure.point_of_order === "stated";
  const end = () => (stated ? resume(session) : say(session, END_POINT_OF_ORDER));
  return strip(
    yours ? t.order.yours : t.order.title(nameOf(view, round.point_of_order)),
    `${whoseTurn(view, round)} · ${t.direction(round.direction)}`,
    yours && button(".primary", t.order.end, end),
  );
}

/** @type {Strip} */
function accusation(session, round) {
  const { view } = session;
  if (!round.accusation) return null;
  const { accuser, accused, call, judge } = round.accusation;
  const charge = t.calls.charge(nameOf(view, accuser), nameOf(view, accused));
  const decider = judge ?? accused;
  if (decider !== view.you)
    return strip(call, `${charge} ${t.waitingFor([nameOf(view, decider)])}`);
  const type = judge === null ? "plead" : "judge";
  return strip(
    call,
    judge === null ? t.calls.chargesYou(nameOf(view, accuser)) : `${charge} ${t.calls.youJudge}`,
    button("", t.calls[type].yes, () => session.act({ type, guilty: true })),
    button("", t.calls[type].no, () => session.act({ type, guilty: false })),
  );
}

/** @type {Strip} */
function goingOut(session, round) {
  const { view } = session;
  if (round.going_out === null) return null;
  const yours = round.going_out === view.you;
  const { call_seconds, grace_seconds } = view.procedure;
  return strip(
    yours ? t.round.youGoOut : t.round.goesOut(nameOf(view, round.going_out)),
    round.win_stands === null ? t.round.notWonYet : t.round.winStands,
    countdown(session, round.win_stands, call_seconds + grace_seconds),
  );
}

/** @param {Session} session */
export function stoodIn(session) {
  const { seats, you } = session.view;
  if (you === null || !seats[you].stood_in) return null;
  const takeBack = button(".primary", t.round.takeBack, () => session.act({ type: "ready" }));
  return strip(t.round.stoodIn, "", takeBack);
}

/** @type {Strip} */
function debt({ view }, round) {
  if (!round.debt || round.turn !== view.you) return null;
  return strip(t.round.debt(round.debt.cards), round.debt.rule);
}

/** @type {Strip} */
function faceUp({ view }, round) {
  const shown = round.face_up ?? {};
  // One's own come last, as they are in sight already.
  const seats = round.order.toSorted((a, b) => Number(a === view.you) - Number(b === view.you));
  const hands = seats
    .filter((seat) => seat in shown)
    .map((seat) => {
      const name = seat === view.you ? t.round.youShow : t.round.shows(nameOf(view, seat));
      return h("li", { key: seat }, name, " ", sorted(shown[seat]).map(cardTag));
    });
  const props = { key: "face up", tabindex: 0, role: "group", "aria-label": t.round.faceUp };
  return hands.length > 0 && h("div.strip.face-up", props, h("ul", {}, hands));
}

/**
 * @param {Session} session
 * @param {RoundView} round
 */
export function situations(session, round) {
  const pressing = [pointOfOrder, accusation, goingOut, stoodIn, debt]
    .map((each) => each(session, round))
    .filter(Boolean);
  // Cards lie face up for long, and a tap on their seat shows them too.
  return pressing.length > 0 ? pressing : [faceUp(session, round)].filter(Boolean);
}
