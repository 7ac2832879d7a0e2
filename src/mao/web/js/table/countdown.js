/** @import { Session } from "../net/session.js" */
import { Component, define } from "../ui/dom.js";

const TICK_MS = 200;
const URGENT_SECONDS = 5;
const GLOW = { boxShadow: ["0 0 0 5px #8fdcb4", "0 0 0 2px #8fdcb400"] };
const GLOW_MS = 1500;

/** The seconds until a deadline on the table's clock. CSS draws the ring from `--left`. */
class Countdown extends Component {
  /** @type {Session | null} */
  session = null;
  ends = 0;
  /** The whole wait, unless more than that is left, as after a change of the clock. */
  seconds = 0;
  /** What is waited for. If its deadline moves on while this stays, time was added. */
  wait = 0;
  #known = { ends: 0, wait: -1, longest: 0 };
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
    const { ends, wait } = this;
    if (ends !== this.#known.ends) {
      const isExtended = wait === this.#known.wait && ends > this.#known.ends;
      if (isExtended) this.animate(GLOW, GLOW_MS);
      this.#known = { ends, wait, longest: left };
    }
    const whole = Math.max(this.seconds, this.#known.longest) || 1;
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
 * @param {number} wait tells one wait from the next
 */
export function countdown(session, ends, seconds = 0, wait = 0) {
  return ends !== null && describe({ session, ends, seconds, wait }, { role: "timer" });
}
