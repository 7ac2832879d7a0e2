/** @import { Session } from "../net/session.js" */
import { Component, define } from "../ui/dom.js";

const TICK_MS = 200;
const URGENT_SECONDS = 5;

/** The seconds until a deadline on the table's clock. CSS draws the ring from `--left`. */
class Countdown extends Component {
  /** @type {Session | null} */
  session = null;
  ends = 0;
  seconds = 1;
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
    this.style.setProperty("--left", String(Math.min(1, left / this.seconds)));
    this.toggleAttribute("data-urgent", left <= Math.min(URGENT_SECONDS, this.seconds / 2));
    const shown = String(Math.ceil(left));
    if (this.textContent !== shown) this.textContent = shown;
  }
}

const describe = define("count-down", Countdown);

/**
 * @param {Session} session
 * @param {number | null} ends
 * @param {number} seconds the whole wait
 */
export function countdown(session, ends, seconds) {
  return ends !== null && describe({ session, ends, seconds }, { role: "timer" });
}
