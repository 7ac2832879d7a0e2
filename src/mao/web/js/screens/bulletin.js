// What the host has changed, shown to everybody for a few seconds, above any sheet.

/** @import { Notice, View } from "#wire" */
import { nameOf } from "../core/seating.js";
import { spoken, tell } from "../core/story.js";
import { t } from "../text/text.js";
import { flash } from "../ui/flash.js";

// Screen readers hear every notice anyway.
const board = flash({ class: "bulletin", "aria-hidden": "true" });

/** @type {number | undefined} */
let lastClaim;

/** @param {Notice} notice */
function isHostsDoing(notice) {
  if (notice.type === "seat") return notice.what === "handed_back" || notice.what === "host";
  return notice.type === "lock" || notice.type === "clock";
}

/**
 * @param {Notice[]} notices
 * @param {View} view
 */
export function postBulletin(notices, view) {
  const lines = notices.filter(isHostsDoing).map((notice) => spoken(tell(notice, view)));
  const claim = view.claims?.[0];
  const promptIsCovered = document.querySelector("dialog[open]") !== null;
  if (claim && claim.number !== lastClaim && promptIsCovered) {
    lines.push(t.claim.prompt(nameOf(view, claim.seat)));
  }
  lastClaim = claim?.number;
  if (lines.length > 0) board.show(lines.join("\n"));
}

export const hideBulletin = board.hide;
