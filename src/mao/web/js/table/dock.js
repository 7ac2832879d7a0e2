// The player's side of the table: whose turn it is, the draw, the hand and the speech bar.

/** @import { RoundView, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { whoLeads, whoseTurn } from "../core/read-outs.js";
import { giftsOwed, isDealtIn, isYourMove, leader, nameOf, showsTurn } from "../core/seating.js";
import { CHOICES, prefer, preferences } from "../net/preferences.js";
import { moveOnButton } from "../screens/hosting.js";
import { t } from "../text/text.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { keepKeyboard, singleTap } from "../ui/taps.js";
import { callButton } from "./calling.js";
import { countdown } from "./countdown.js";
import { hand } from "./hand.js";
import { draw } from "./moves.js";
import { chatBar, speechBar } from "./speech-bar.js";

// This many letters fit beside the buttons on a phone.
const SHORT_STATUS = 13;

/**
 * @param {Session} session
 * @param {RoundView} round
 * @returns {[main: string, aside: string]}
 */
function status({ view, draft, moment, history }, round) {
  if (view.phase !== "round") return [t.round.over, ""];
  if (round.going_out !== null) return [t.round.playWaits, ""];
  const owed = giftsOwed(view);
  if (owed.length > 0) {
    const { to } = owed[0];
    const whom = to === null ? null : nameOf(view, to);
    const aside = owed[0].optional ? t.gifts.upToYou : t.gifts.left(owed.length);
    return [to === view.you ? t.gifts.discard : t.gifts.tap(whom), aside];
  }
  if (round.gifts.length > 0) {
    const choosing = round.gifts.filter(({ chosen }) => !chosen).map(({ giver }) => giver);
    return [t.gifts.title, t.waitingFor([...new Set(choosing)].map((seat) => nameOf(view, seat)))];
  }
  if (!round.started) {
    // Whether to touch the cards before the dealer does is for each player to know.
    return view.dealer === view.you
      ? [t.round.youDeal, t.round.pickUpToStart]
      : [t.round.dealt, t.round.dealerIs(nameOf(view, view.dealer))];
  }
  const mayMove = (round.turn === view.you || !showsTurn(round)) && round.point_of_order === null;
  const staged = mayMove && (draft.staging || !(draft.isEmpty || draft.isLeftOver(moment)));
  const lead = leader(history);
  const [main, aside] = showsTurn(round)
    ? [whoseTurn(view, round), t.direction(round.direction)]
    : [lead === null ? t.round.unmarked : whoLeads(view, lead), t.round.unmarkedHelp];
  return [main, staged ? t.speech.goesWithCard : aside];
}

/**
 * @param {View} view
 * @param {RoundView} round
 */
function drawLabel(view, round) {
  if (round.drawn !== null) return t.round.keep;
  const owed = round.turn === view.you ? round.debt?.cards : undefined;
  if (owed === 0) return t.round.missTurn;
  const label = t.round.draw(owed ?? 1);
  return view.draw_words ? [label, h("small", {}, t.round.saying(view.draw_words))] : label;
}

/**
 * Only a guided table holds a player back: elsewhere a wrong draw is part of the game.
 * @param {View} view
 * @param {RoundView} round
 */
export function mayDraw(view, round) {
  const held = view.procedure.referee === "guided" && round.turn !== view.you;
  return view.phase === "round" && isDealtIn(view) && !held && round.gifts.length === 0;
}

function sortButton() {
  const { sort } = preferences;
  const next = CHOICES.sort[(CHOICES.sort.indexOf(sort) + 1) % CHOICES.sort.length];
  return button(".hand-tool", [icon("sort"), t.hand.sortSign[sort]], () => prefer("sort", next), {
    title: t.hand.sortedBy[sort],
    "aria-label": t.hand.sortedBy[sort],
  });
}

function soundButton() {
  const isOn = preferences.sound === "on";
  const toggle = () => prefer("sound", isOn ? "off" : "on");
  return button(".hand-tool", icon(isOn ? "sound" : "muted"), toggle, {
    title: t.hand.sound,
    "aria-label": t.hand.sound,
    "aria-pressed": isOn,
  });
}

/**
 * @param {Session} session
 * @param {RoundView} round
 */
export function dock(session, round) {
  const { view } = session;
  const [main, aside] = status(session, round);
  const you = isDealtIn(view) ? view.you : null;
  const running = view.phase === "round" && round.started && round.point_of_order === null;
  const giving = round.gifts.length > 0;
  return h(
    "div.dock",
    {
      role: "group",
      "aria-label": t.headings.dock,
      "data-your-turn": isYourMove(view),
      "data-giving": running && giftsOwed(view).length > 0,
      "aria-busy": session.moving,
      onmousedown: keepKeyboard,
    },
    h(
      "div.status",
      {},
      running &&
        countdown(session, round.turn_ends, view.procedure.turn_seconds, round.moment.turn),
      running && countdown(session, round.gifts_due),
      h(
        "p.grow",
        { "data-long": main.length > SHORT_STATUS },
        h("strong", {}, main),
        h("small", {}, aside),
      ),
      view.phase === "round" && moveOnButton(session),
      callButton(session, round),
      you === null && soundButton(),
      giftsOwed(view)[0]?.optional &&
        button(
          ".draw",
          t.gifts.decline,
          singleTap(() => session.act({ type: "give", card: null })),
          { key: "decline" },
        ),
      you !== null &&
        !giving &&
        button(
          ".draw",
          drawLabel(view, round),
          singleTap(() => draw(session)),
          { disabled: !mayDraw(view, round) },
        ),
    ),
    you !== null && [
      h(
        "div.hand-row",
        {},
        hand(session, round, you),
        h("div.hand-tools", {}, sortButton(), soundButton()),
      ),
      speechBar(session, round),
    ],
    you === null && view.you !== null && [h("p.next-deal", {}, t.round.nextDeal), chatBar(session)],
  );
}
