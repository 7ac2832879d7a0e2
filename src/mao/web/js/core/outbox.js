// What is on its way to the table. On a slow line, neither impatience nor a lost race may cost a card.

/** @import { Action } from "#wire" */

/** Done twice, these would be talking, a false call, or the end of the next wait as well. */
const ONCE = ["say", "gesture", "call", "ready", "move_on"];

export class Outbox {
  /** @type {Map<string, Promise<boolean>>} */
  #unanswered = new Map();
  /** @type {Promise<boolean> | null} */
  #move = null;
  #send;

  /** @param {(action: Action) => Promise<boolean>} send tells whether it was done */
  constructor(send) {
    this.#send = send;
  }

  /** A card or a draw has not been answered yet. */
  get moving() {
    return this.#move !== null;
  }

  /** @param {Action} action */
  act(action) {
    if (!ONCE.includes(action.type)) return this.#send(action);
    const key = JSON.stringify({ ...action, seen: null });
    const done =
      this.#unanswered.get(key) ?? this.#send(action).finally(() => this.#unanswered.delete(key));
    this.#unanswered.set(key, done);
    return done;
  }

  /** @param {Promise<boolean>} done whether the card or draw that has just been sent was taken */
  move(done) {
    this.#move = done.finally(() => {
      this.#move = null;
    });
    return this.#move;
  }

  /**
   * Words or a gesture that follow a move are for that move, and lapse if it is refused.
   * @param {Action} action
   */
  async speak(action) {
    if (this.#move && !(await this.#move)) return false;
    return this.act(action);
  }
}
