/** @import { Moment, RoundView } from "#wire" */
/** @import { Place } from "../core/seating.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Happenings, Mark } from "./happenings.js" */
import { cardTag } from "../cards/playing-card.js";
import { sorted } from "../core/cards.js";
import { faceUpWords } from "../core/read-outs.js";
import { isAway } from "../core/seating.js";
import { askToRemove } from "../screens/hosting.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { calls } from "./calling.js";

// A screen reader is told the same in words.
const DRAWN = { "aria-hidden": true };

/**
 * @param {Session} session
 * @param {number} seat
 * @param {Moment} seen when the seat was tapped
 */
function seatSheet(session, seat, seen) {
  const { view } = session;
  const player = view.seats[seat];
  const faceUp = view.round?.face_up?.[seat];
  const standing = view.procedure.scored
    ? t.result.points(player.score)
    : t.result.wins(player.wins);
  return [
    h("p.muted", {}, `${t.cards(player.cards ?? 0)} · ${standing}`),
    faceUp && h("p.face-up", {}, `${t.round.faceUp}: `, sorted(faceUp).map(cardTag)),
    calls(session, seat, seen),
    seat !== view.you &&
      session.isHost &&
      button(".quiet", t.menu.remove(player.name).yes, () => askToRemove(session, player)),
  ];
}

/** @param {Mark} mark */
function markOn(mark) {
  const props = { key: mark.key, "data-kind": mark.kind, ...DRAWN };
  return h("span.seat-mark", props, "card" in mark ? cardTag(mark.card) : `+${mark.count}`);
}

/**
 * @param {Session} session
 * @param {RoundView} round
 * @param {Happenings} happenings
 * @param {Place} place
 */
export function seatAt(session, round, happenings, { seat, x, y, along }) {
  const { view } = session;
  const player = view.seats[seat];
  const inTurn = view.phase === "round" && round.started && round.turn === seat;
  const away = isAway(player);
  const name = seat === view.you ? t.round.you : player.name;
  const mark = happenings.marks.get(seat);
  const facts = [
    player.name,
    t.cards(player.cards ?? 0),
    faceUpWords(view, seat),
    inTurn && t.marks.inTurn,
    seat === view.dealer && t.marks.dealer,
    away && t.marks.away,
    player.stood_in && t.marks.stoodIn,
  ];
  return button(
    ".seat",
    [
      h("span.unseen", {}, facts.filter(Boolean).join(", ")),
      avatar(player),
      h("span.count", DRAWN, player.cards ?? 0),
      seat === view.dealer &&
        h("span.dealer", { ...DRAWN, title: t.marks.dealer }, t.round.dealerMark),
      h("span.name", DRAWN, name),
      mark && markOn(mark),
    ],
    () => openSheet(player.name, () => seatSheet(session, seat, round.moment)),
    {
      key: seat,
      vars: { x, y, along },
      "data-seat": seat,
      "data-turn": inTurn,
      "data-won": seat === happenings.winner,
      "data-away": away,
      "data-name": player.name,
    },
  );
}
