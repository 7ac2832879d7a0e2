// What a clock's face shows of a deadline that can be extended, or set anew by the host.

const URGENT_SECONDS = 5;

export class Dial {
  #ends = 0;
  #wait = -1;
  /** What was left when the deadline was last set. */
  #longest = 0;

  /**
   * @param {{ends: number, seconds: number, wait: number}} deadline `seconds` is the whole wait, or
   *   0 if that is not known, and `wait` tells one wait from the next
   * @param {number} now
   */
  read({ ends, seconds, wait }, now) {
    const left = Math.max(0, ends - now) / 1000;
    const isExtended = wait === this.#wait && ends > this.#ends;
    if (ends !== this.#ends) this.#longest = left;
    [this.#ends, this.#wait] = [ends, wait];
    const whole = Math.max(seconds, this.#longest) || 1;
    return {
      seconds: Math.ceil(left),
      share: Math.min(1, left / whole),
      isUrgent: left <= Math.min(URGENT_SECONDS, whole / 2),
      isExtended,
    };
  }
}
