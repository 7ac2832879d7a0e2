// Notices as sentences, for the history and for screen readers.

/** @import { Deed, Notice, PlayNotice, View } from "#wire" */
/** @import { Part } from "./line.js" */
import { t } from "../text/text.js";
import { cardParts } from "./line.js";
import { nameOf } from "./seating.js";
import { gestureName } from "./vocabulary.js";

/** @typedef {Pick<View, "seats"> & Partial<Pick<View, "you" | "puzzle">>} Names */

const s = t.story;

/** @type {(kind: string, text: string) => string} */
const shown = (kind, text) => (kind === "gesture" ? gestureName(text) : text);

/**
 * @param {Notice} notice
 * @param {Names} view
 * @returns {Part[]} empty if it is not worth a line
 */
export function tell(notice, view) {
  /** @param {number} seat */
  const who = (seat) => ({ seat, name: nameOf(view, seat) });
  switch (notice.type) {
    case "seat":
      return s.seat[notice.what](who(notice.seat));
    case "lock":
      return view.puzzle ? [] : [s.lock(notice.locked)];
    case "clock":
      return Object.entries(notice.options).map(([name, value]) => s.clock[name](Number(value)));
    case "deal":
      return s.deal(notice.round_number, who(notice.dealer), { card: notice.top });
    case "touch":
      return (notice.starts ? s.starts : s.touches)(who(notice.seat));
    case "play":
      return tellPlay(notice, who);
    case "draw":
      if (notice.count === 0) return s.endsTurn(who(notice.seat));
      if (notice.from_pile) return s.takesFromPile(who(notice.seat), cardParts(notice.cards));
      return (notice.forced ? s.mustDraw : s.draws)(
        who(notice.seat),
        notice.cards.length ? cardParts(notice.cards) : t.cards(notice.count),
      );
    case "turn":
      return [
        ...(notice.reversed ? [s.reverses(t.direction(notice.direction))] : []),
        ...notice.skipped.flatMap((seat) => s.skipped(who(seat))),
      ];
    case "speech":
      return s.speech[notice.kind](who(notice.seat), shown(notice.kind, notice.text));
    case "penalty":
      return s.penalty(who(notice.seat), t.cards(notice.count), notice.call);
    case "call":
      return s.calls(who(notice.seat), who(notice.accused));
    case "honour":
      return s.honour[notice.what](who(notice.accuser), who(notice.accused), notice.call);
    case "undo":
      return s.undo(who(notice.seat), { card: notice.card });
    case "hands":
      return notice.moves.flatMap(([from, to]) => s.handMoves(who(from), who(to)));
    case "gift": {
      const card = notice.card ? { card: notice.card } : s.aCard;
      if (notice.to === notice.seat) return s.discards(who(notice.seat), card);
      return s.gives(who(notice.seat), who(notice.to), card);
    }
    case "score":
      return (notice.points < 0 ? s.loses : s.gains)(
        who(notice.seat),
        t.result.points(Math.abs(notice.points)),
      );
    case "shuffle":
      return [notice.fresh_pack ? s.freshPack : s.shuffle];
    case "point_of_order":
      return notice.open ? s.orderOpens(who(notice.seat)) : [s.orderEnds];
    case "win":
      return s.wins(who(notice.seat));
    case "rule":
      return s.rule(notice.author === null ? t.theTable : who(notice.author), notice.text);
    case "match":
      return [t.result.champions(notice.champions.map((seat) => nameOf(view, seat)))];
  }
}

/**
 * @param {PlayNotice} play
 * @param {(seat: number) => Part} who
 */
function tellPlay(play, who) {
  return [
    ...s.plays(who(play.seat), { card: play.card }),
    ...(play.declared ? s.declared({ card: play.declared }) : []),
    ...(play.suit ? [s.named(t.suits[play.suit])] : []),
    ...(play.pick === null ? [] : s.picked(who(play.pick))),
    ...(play.returned ? [s.returned] : []),
  ];
}

/**
 * The history as lines. Words and gestures that come straight after a player's own card or draw
 * share its line, which is how a reader spots what a card calls for.
 * @param {readonly Notice[]} notices
 * @param {Names} view
 */
export function chronicle(notices, view) {
  /** @type {{at: number, notice: Notice, parts: Part[]}[]} */
  const lines = [];
  for (const [at, notice] of notices.entries()) {
    const last = lines.at(-1);
    const mover =
      last?.notice.type === "play" || last?.notice.type === "draw" ? last.notice.seat : null;
    if (last && notice.type === "speech" && notice.seat === mover) {
      last.parts.push(s.along[notice.kind](shown(notice.kind, notice.text)));
      continue;
    }
    const parts = tell(notice, view);
    if (parts.length > 0) lines.push({ at, notice, parts });
  }
  return lines;
}

/**
 * What a penalty was given for, and the cards that then lay beneath, from the top down.
 * @param {Deed} deed
 * @param {Names} view
 * @returns {Part[]}
 */
export function tellDeed(deed, view) {
  const who = { seat: deed.seat, name: nameOf(view, deed.seat) };
  const what = deed.card ? { card: deed.card } : shown(deed.kind, deed.words ?? "");
  const piece = deed.kind === "hand" ? t.cards(deed.left ?? 0) : what;
  // Somebody who plays bots has never been asked for a name, and would not know theirs.
  const done =
    deed.seat === view.you ? s.yourDeed[deed.kind](piece) : s.deed[deed.kind](who, piece);
  const [top, ...under] = cardParts(deed.beneath ?? []).reverse();
  if (!top) return done;
  const pile = [top, ...under.flatMap((card) => s.onTopOf(card))];
  return [...done, ...(deed.kind === "play" ? s.onTopOf : s.pileWas)(pile)];
}

/** @param {Part[]} parts */
export function spoken(parts) {
  const words = parts.map((part) => {
    if (typeof part === "string") return part;
    return "card" in part ? ` ${t.cardName(part.card)} ` : part.name;
  });
  return words.join("").replace(/ +/g, " ").replaceAll(" ,", ",").trim();
}
