/** @import { Action, Moment, RoundView } from "#wire" */
/** @import { Place } from "../core/seating.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Bubble } from "./happenings.js" */
import { isDealtIn } from "../core/seating.js";
import { askToRemove } from "../screens/hosting.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/**
 * @param {Session} session
 * @param {number} accused
 * @param {Moment} seen when the seat was tapped
 */
function seatSheet(session, accused, seen) {
  const { view } = session;
  const player = view.seats[accused];
  const other = accused !== view.you;
  const mayCall = other && isDealtIn(view) && view.phase === "round";
  /** @param {Action} action */
  const send = (action) => () => {
    closeSheet();
    session.act(action);
  };
  const standing = view.procedure.scored
    ? t.result.points(player.score)
    : t.result.wins(player.wins);
  return [
    h("p.muted", {}, `${t.cards(player.cards ?? 0)} · ${standing}`),
    mayCall &&
      view.procedure.referee === "players" && [
        button(".primary.large", t.calls.penalty, send({ type: "call", accused, seen })),
        h("small", {}, t.calls.penaltyHelp),
      ],
    mayCall &&
      view.honour_calls.length > 0 && [
        h("h3.kicker", {}, t.calls.honour),
        view.honour_calls.map((call) => button("", call, send({ type: "accuse", accused, call }))),
        h("small", {}, t.calls.honourHelp),
      ],
    other &&
      session.isHost &&
      button(".quiet", t.menu.remove(player.name).yes, () => askToRemove(session, player)),
  ];
}

/**
 * @param {Session} session
 * @param {RoundView} round
 * @param {Place} place
 */
export function seatAt(session, round, { seat, side, x, y }) {
  const { view } = session;
  const player = view.seats[seat];
  const inTurn = view.phase === "round" && round.started && round.turn === seat;
  const away = !player.bot && !player.connected;
  const name = seat === view.you ? t.round.you : player.name;
  const facts = [
    player.name,
    t.cards(player.cards ?? 0),
    inTurn && t.marks.inTurn,
    seat === view.dealer && t.marks.dealer,
    away && t.marks.away,
    player.stood_in && t.marks.stoodIn,
  ];
  return button(
    ".seat",
    [
      avatar(player),
      h("span.count", {}, player.cards ?? 0),
      seat === view.dealer && h("span.dealer", { title: t.marks.dealer }, t.round.dealerMark),
      h("span.name", {}, name),
    ],
    () => openSheet(player.name, () => seatSheet(session, seat, round.moment)),
    {
      key: seat,
      vars: { x, y },
      "data-seat": seat,
      "data-side": side,
      "data-turn": inTurn,
      "data-away": away,
      "aria-label": facts.filter(Boolean).join(", "),
    },
  );
}

/**
 * @param {Place} place
 * @param {Bubble[]} bubbles
 */
export function bubblesAt({ seat, side, x, y }, bubbles) {
  const shown = bubbles.map(({ key, kind, text }) =>
    h(
      "p.bubble",
      { key, "data-kind": kind },
      kind === "gesture" && icon("hand"),
      h("span", {}, text),
    ),
  );
  const props = { key: seat, vars: { x, y }, "data-side": side, "aria-hidden": true };
  return h("div.bubbles", props, shown);
}
