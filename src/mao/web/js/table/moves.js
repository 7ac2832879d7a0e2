// What the controls of a round send. The draft goes with a move, and comes back if it is refused.

/** @import { Action, GiftView, Moment } from "#wire" */
/** @import { Phrase } from "../core/phrasebook.js" */
/** @import { Session } from "../net/session.js" */
import { joinWords } from "../core/draft.js";
import { holdsPhrase } from "../core/phrases.js";
import { pickExtra, pickReceiver } from "./pickers.js";

/**
 * @param {Session} session
 * @param {Action} action
 * @param {() => void} [giveBack]
 */
async function move(session, action, giveBack) {
  if (await session.move({ type: "act", action })) return;
  giveBack?.();
  session.changed();
}

/**
 * @param {Session} session
 * @param {string} card
 */
export async function play(session, card) {
  const { draft } = session;
  const seen = session.moment;
  const asked = { ...draft.extras };
  for (const ask of session.view.round?.asks[card] ?? []) {
    if (asked[ask] !== null) continue;
    const answer = await pickExtra(session, ask);
    if (!answer) return;
    Object.assign(asked, answer);
  }
  const { words, gestures, giveBack } = draft.take("play", seen);
  await move(session, { type: "play", card, ...asked, words, gestures, seen }, giveBack);
}

/** @param {Session} session */
export async function draw(session) {
  if (session.moving) return;
  const { view } = session;
  const { gestures, giveBack, ...typed } = session.draft.take("draw", session.moment);
  const owed = view.round?.has_drawn ? null : view.draw_words;
  const words = joinWords(owed && holdsPhrase(typed.words, owed) ? null : owed, typed.words);
  await move(session, { type: "draw", words, gestures, seen: session.moment }, giveBack);
}

/**
 * @param {Session} session
 * @param {GiftView} gift
 * @param {string} card
 */
export async function give(session, gift, card) {
  const to = gift.to ?? (await pickReceiver(session, card));
  if (to !== null) await move(session, { type: "give", card, to });
}

/** @param {Session} session */
export async function sayDraft(session) {
  const { draft } = session;
  if (!draft.words.trim()) return;
  const seen = draft.seen(session.moment);
  const { words, giveBack } = draft.take("say");
  session.changed();
  if (!(await session.speak({ type: "say", words, seen }))) giveBack();
  session.changed();
}

/**
 * @param {Session} session
 * @param {string} words
 */
export function say(session, words) {
  return session.act({ type: "say", words, seen: session.moment });
}

/**
 * Say or do it at once, or keep it for the next card.
 * @param {Session} session
 * @param {Phrase} phrase
 * @param {Moment} seen when the player set about it
 */
export function usePhrase(session, { kind, text }, seen) {
  const { draft } = session;
  if (!draft.staging) {
    session.speak(
      kind === "words" ? { type: "say", words: text, seen } : { type: "gesture", name: text },
    );
  } else if (kind === "words") draft.stage(text, session.moment);
  else draft.gestures.push(text);
  session.changed();
}

/** @param {Session} session */
export function pickUp(session) {
  return session.act({ type: "touch", seen: session.moment });
}
