// What a screen reader is told: all that happened, in order, and then what is asked of this player.

/** @import { Notice, PenaltyNotice, View } from "#wire" */
import { t } from "../text/text.js";
import { READ_OUTS, whoLeads } from "./read-outs.js";
import { giftsOwed, isDealtIn, isYourMove, leader, nameOf, showsTurn } from "./seating.js";
import { chronicle, spoken, tell, tellDeed } from "./story.js";

const n = t.news;

/**
 * With a full stop, so that a voice pauses.
 * @param {string} words
 */
const ended = (words) => (/[.!?]["”“]?$/.test(words) ? words : `${words}.`);

/**
 * @param {PenaltyNotice} penalty
 * @param {readonly Notice[]} together
 * @param {View} view
 */
function aboutPenalty({ deed, cards, caller }, together, view) {
  const justTold = together.some((notice) =>
    notice.type === "speech"
      ? notice.seat === deed.seat && notice.text === deed.words
      : notice.type === deed.kind && "seat" in notice && notice.seat === deed.seat,
  );
  const isPlain = justTold || deed.kind === "delay";
  return [
    ...(isPlain ? [] : [spoken(tellDeed(deed, view))]),
    ...(caller === null ? [] : [n.calledBy(nameOf(view, caller))]),
    ...(cards.length > 0 ? [n.youGet(cards.map(t.cardName))] : []),
  ];
}

/**
 * The notices as sentences. A penalty that comes late is told with what earned it.
 * @param {readonly Notice[]} notices
 * @param {View} view
 */
export function happened(notices, view) {
  return chronicle(notices, view)
    .flatMap(({ notice, parts }) => [
      spoken(parts),
      ...(notice.type === "penalty" ? aboutPenalty(notice, notices, view) : []),
    ])
    .map(ended);
}

/**
 * What the table waits for from this player, other than a turn.
 * @param {View} view
 * @returns {string[]}
 */
export function askedOfYou(view) {
  const { you, round } = view;
  if (you === null) return [];
  const asked = view.waits.filter(({ seat }) => seat === you).map(({ kind }) => n.waits[kind]);
  if (view.seats[you].stood_in) asked.push(n.stoodIn);
  if (view.phase === "over" && view.puzzle)
    asked.push(...(view.reveal ? [] : [t.puzzle.lastGuesses]));
  else if (view.phase === "over" && view.host === you) asked.push(n.playAgain);
  if (view.phase !== "round" || !round) return asked;
  if (!isDealtIn(view)) asked.push(n.nextDeal);
  const gifts = giftsOwed(view);
  if (gifts.length > 0) {
    const { to } = gifts[0];
    const cards = t.cards(gifts.length);
    asked.push(
      to === view.you ? n.discard(cards) : n.give(cards, to === null ? null : nameOf(view, to)),
    );
    if (gifts[0].optional) asked.push(`${t.gifts.upToYou}.`);
  }
  return asked;
}

/**
 * @param {View} view
 * @param {View | null} before
 */
function yourTurn(view, before) {
  const { round } = view;
  if (!round || !isYourMove(view)) return [];
  const was = before && isYourMove(before) ? before.round : null;
  if (round.has_drawn) return was?.has_drawn ? [] : [n.playOrKeep];
  if (was?.moment.turn === round.moment.turn) return [];
  return [n.yourTurn, ...(round.debt ? [ended(t.round.debt(round.debt.cards))] : [])];
}

/**
 * @param {View} view
 * @param {View | null} before
 */
function newlyAsked(view, before) {
  const already = before ? askedOfYou(before) : [];
  const asked = askedOfYou(view).filter((words) => !already.includes(words));
  return [...asked, ...yourTurn(view, before)];
}

/**
 * Whether other cards have come into sight, and not one by one.
 * @param {readonly Notice[]} notices
 * @param {View} view
 * @param {View | null} before
 */
function hasNewHand(notices, view, before) {
  if (view.phase !== "round" || !view.round?.hand) return false;
  if (before?.phase !== "round" || !(before.round?.started || before.round?.hand)) return true;
  return notices.some((one) => one.type === "hands" && one.moves.some(([, to]) => to === view.you));
}

/**
 * @param {readonly Notice[]} notices
 * @param {View} view
 * @param {View | null} before null on arriving, or on coming back after a lost connection
 * @returns {string[]}
 */
export function newsOf(notices, view, before) {
  const inRound = view.phase === "round";
  const out = inRound ? (view.round?.going_out ?? null) : null;
  const lead = view.round && !showsTurn(view.round) ? leader(notices) : null;
  const stops = notices.some((notice) => notice.type === "point_of_order" && notice.open);
  return [
    ...happened(notices, view),
    ...(lead === null ? [] : [ended(whoLeads(view, lead))]),
    ...(inRound && !before ? READ_OUTS.top(view) : []),
    ...(stops ? READ_OUTS.turn(view).slice(0, 1) : []),
    ...(out !== null && out !== before?.round?.going_out ? [n.goesOut(nameOf(view, out))] : []),
    ...(hasNewHand(notices, view, before) ? READ_OUTS.hand(view).slice(0, 1) : []),
    ...newlyAsked(view, before),
  ];
}

/**
 * What a player must not miss while a sheet covers the table.
 * @param {readonly Notice[]} notices
 * @param {View} view
 * @param {View} before
 */
export function urgentNews(notices, view, before) {
  const urgent = notices.filter(
    (notice) => notice.type === "deal" || (notice.type === "penalty" && notice.seat === view.you),
  );
  return [...urgent.map((notice) => spoken(tell(notice, view))), ...newlyAsked(view, before)];
}

/**
 * The deadline that this player is to be warned of, and how many seconds before it. Where the turn
 * marker is hidden, any turn may be theirs.
 * @param {View} view
 * @returns {{ends: number, seconds: number} | null}
 */
export function warningFor(view) {
  const { round, procedure } = view;
  if (view.phase !== "round" || !round || !isDealtIn(view) || round.point_of_order !== null) {
    return null;
  }
  if (round.gifts_due !== null) {
    return giftsOwed(view).length > 0 ? { ends: round.gifts_due, seconds: 5 } : null;
  }
  if (round.turn_ends === null || !(isYourMove(view) || !showsTurn(round))) return null;
  return { ends: round.turn_ends, seconds: Math.min(10, Math.ceil(procedure.turn_seconds / 2)) };
}
