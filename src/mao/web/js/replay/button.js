/** @import { Session } from "../net/session.js" */
import { t } from "../text/text.js";
import { button } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { closeSheet } from "../ui/sheet.js";
import { showToast } from "../ui/toast.js";

/**
 * The replay's code is fetched only now, which keeps it out of the first load.
 * @param {Session} session
 */
async function open(session) {
  const code = session.status === "open" && (await import("./replay.js").catch(() => null));
  if (!code) return showToast(t.net.unreachable);
  if (session.signal.aborted || document.querySelector(".replay")) return;
  closeSheet();
  new code.Replay(session);
}

/**
 * Opens on the round that was last finished.
 * @param {Session} session
 */
export function replayButton(session) {
  const label = [icon("play"), t.replay.open];
  return session.view.rounds_won > 0 && button("", label, () => open(session), { key: "replay" });
}
