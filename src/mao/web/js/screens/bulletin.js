// Shown for a few seconds, above any sheet: what the host has changed, and what a sheet would hide.

/** @import { Notice, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { urgentNews } from "../core/news.js";
import { nameOf } from "../core/seating.js";
import { spoken, tell } from "../core/story.js";
import { t } from "../text/text.js";
import { flash } from "../ui/flash.js";

// Screen readers hear every notice anyway.
const board = flash({ class: "bulletin", "aria-hidden": "true" });

/** @param {Notice} notice */
function isHostsDoing(notice) {
  if (notice.type === "seat") return notice.what === "handed_back" || notice.what === "host";
  return notice.type === "lock" || notice.type === "clock";
}

/**
 * @param {Notice[]} notices
 * @param {View} view
 * @param {View} before
 */
function covered(notices, view, before) {
  const claim = view.claims?.[0];
  const isNew = claim && claim.number !== before.claims?.[0]?.number;
  const prompt = isNew && document.querySelector("dialog[open]");
  return [
    ...(prompt ? [t.claim.prompt(nameOf(view, claim.seat))] : []),
    // A replay has a line of its own for these.
    ...(document.querySelector(".sheet[open]") ? urgentNews(notices, view, before) : []),
  ];
}

/** @param {Session} session */
export function postBulletins(session) {
  const { signal } = session;
  let isForSheet = false;
  session.watch((notices, before) => {
    const { view } = session;
    const doings = notices.filter(isHostsDoing).map((notice) => spoken(tell(notice, view)));
    const lines = [...doings, ...covered(notices, view, before)];
    if (lines.length === 0) return;
    isForSheet = doings.length === 0;
    board.show(lines.join("\n"));
  });
  // Or "Your turn" would still be there after the move.
  document.addEventListener("close", () => isForSheet && board.hide(), { capture: true, signal });
  signal.addEventListener("abort", board.hide);
}
