/** @import { Session } from "../net/session.js" */
import { Component, define } from "../ui/dom.js";

const TICK_MS = 200;
const URGENT_SECONDS = 5;

/** The seconds until a deadline on the table's clock. CSS draws the ring from `--left`. */
class Countdown extends Component {
  /** @type {Session | null} */
  session = null;
  ends = 0;
  /** The whole wait. With 0, it is what was left when it was first seen. */
  seconds = 0;
  #longest = 0;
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
    const left = Math.max(0, this.ends - this.session.now()) / 1000;
    this.#longest = Math.max(this.#longest, left);
    const whole = this.seconds || this.#longest || 1;
    this.style.setProperty("--left", String(Math.min(1, left / whole)));
    this.toggleAttribute("data-urgent", left <= Math.min(URGENT_SECONDS, whole / 2));
    const shown = String(Math.ceil(left));
    if (this.textContent !== shown) this.textContent = shown;
  }
}

const describe = define("count-down", Countdown);

/**
 * @param {Session} session
 * @param {number | null} ends
 * @param {number} seconds the whole wait, if it is known
 */
export function countdown(session, ends, seconds = 0) {
  return ends !== null && describe({ session, ends, seconds }, { role: "timer", key: seconds });
}
