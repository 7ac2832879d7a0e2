/** @import { Session } from "../net/session.js" */
import { Dial } from "../core/dial.js";
import { t } from "../text/text.js";
import { Component, define } from "../ui/dom.js";

const TICK_MS = 200;
const GLOW = { boxShadow: ["0 0 0 5px #8fdcb4", "0 0 0 2px #8fdcb400"] };
const GLOW_MS = 1500;

/** The seconds until a deadline on the table's clock. CSS draws the ring from `--left`. */
class Countdown extends Component {
  /** @type {Session | null} */
  session = null;
  ends = 0;
  seconds = 0;
  wait = 0;
  #dial = new Dial();
  #timer = 0;

  connectedCallback() {
    this.#timer = window.setInterval(() => this.update(), TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  update() {
    // Time that the connection is down may not count at the table.
    if (this.session?.status !== "open") return;
    const { seconds, share, isUrgent, isExtended } = this.#dial.read(this, this.session.now());
    if (isExtended) this.animate(GLOW, GLOW_MS);
    this.style.setProperty("--left", String(share));
    this.toggleAttribute("data-urgent", isUrgent);
    const shown = String(seconds);
    if (this.textContent !== shown) this.textContent = shown;
  }
}

const describe = define("count-down", Countdown);

/**
 * @param {Session} session
 * @param {number | null} ends
 * @param {number} seconds the whole wait, if it is known
 * @param {number} wait tells one wait from the next
 */
export function countdown(session, ends, seconds = 0, wait = 0) {
  return (
    ends !== null &&
    describe({ session, ends, seconds, wait }, { role: "timer", "aria-label": t.round.secondsLeft })
  );
}
