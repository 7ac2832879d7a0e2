// Talk outside a round, where there is no felt for it: a sheet to write in, and passing bubbles.

/** @import { Session } from "../net/session.js" */
/** @import { Happenings } from "../table/happenings.js" */
import { sentence } from "../cards/playing-card.js";
import { tell } from "../core/story.js";
import { emojiButtons } from "../table/pickers.js";
import { chatBar } from "../table/speech-bar.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { keepKeyboard } from "../ui/taps.js";

const LINES_SHOWN = 50;

/** @param {Session} session */
function chat(session) {
  const { history, view } = session;
  // It would hide the deal. Whatever was being typed is in the round's speech bar.
  if (view.phase === "round") return null;
  const since = history.findLastIndex(({ type }) => type === "win") + 1;
  const lines = history
    .slice(since)
    .filter(({ type }) => type === "speech")
    .slice(-LINES_SHOWN)
    .map((notice) => h("li", {}, sentence(tell(notice, view))));
  return h(
    "div.chat",
    { onmousedown: keepKeyboard },
    h("div.said", {}, lines.length > 0 ? h("ol", {}, lines) : h("p.muted", {}, t.chat.empty)),
    emojiButtons((emoji) => session.act({ type: "react", emoji })),
    chatBar(session),
  );
}

/** @param {Session} session */
export const openChat = (session) => openSheet(t.bar.chat, () => chat(session));

/**
 * @param {Session} session
 * @param {Happenings} happenings
 */
export function chatter({ view }, happenings) {
  const bubbles = happenings.chatter
    .filter(({ seat }) => seat !== view.you)
    .map(({ key, seat, kind, text }) =>
      h(
        "li",
        { key },
        h("p.bubble", { "data-kind": kind }, h("span", {}, text)),
        avatar(view.seats[seat]),
      ),
    );
  return h("ol.chatter", { "aria-hidden": true }, bubbles);
}
