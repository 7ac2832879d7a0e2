// A visit to one table: the latest view, all that has happened, and the way to act.

/** @import { Action, Goodbye, Notice, Refusal, Update, View, Welcome } from "#wire" */
/** @import { Status } from "./connection.js" */
import { Draft } from "../core/draft.js";
import { present } from "../core/seating.js";
import { showToast } from "../ui/toast.js";
import { api, Failure } from "./api.js";
import { Connection } from "./connection.js";
import { memory } from "./memory.js";

const TYPING_MS = 1000;

export class Session {
  /** @type {Status} */
  status = "connecting";
  /** @type {Notice[]} */
  history = [];
  /** @type {Goodbye | null} */
  goodbye = null;
  draft = new Draft();
  /** A card or a draw is on its way to the table. */
  moving = false;
  /** @type {View | null} */
  #view = null;
  #clockOffset = 0;
  #typedAt = -TYPING_MS;
  #token;
  #connection;

  /**
   * @param {string} table
   * @param {string | null} token null to look on
   * @param {(notices?: Notice[]) => void} changed draws the screen again
   */
  constructor(table, token, changed) {
    this.table = table;
    this.changed = changed;
    this.#token = token;
    this.#connection = new Connection({
      token,
      dial: () => new WebSocket(api.socketAddress(table)),
      probe: () =>
        api.table(table).then(
          () => "there",
          (error) => (error instanceof Failure && error.status === 404 ? "gone" : "unreachable"),
        ),
      onMessage: (message) => this.#receive(message),
      onStatus: (status) => {
        this.status = status;
        changed();
      },
    });
  }

  get hasView() {
    return this.#view !== null;
  }

  get view() {
    if (!this.#view) throw new Error("The table has not answered yet.");
    return this.#view;
  }

  get isHost() {
    return this.view.you === this.view.host;
  }

  /** What an action would now answer. Nothing has been counted before the first round. */
  get moment() {
    return this.view.round?.moment ?? { pile: 0, turn: 0, order: 0 };
  }

  /** The time on the table's clock. */
  now() {
    return performance.now() + this.#clockOffset;
  }

  /**
   * Act, and show the reason if the table refuses.
   * @param {Action} action
   * @returns {Promise<boolean>} whether it was done
   */
  async act(action) {
    const answer = await this.ask({ type: "act", action });
    if (answer.type === "refused") showToast(answer.reason);
    this.changed();
    return answer.type === "done";
  }

  /** @type {Connection["ask"]} */
  ask(question) {
    return this.#connection.ask(question);
  }

  /** A key was pressed. The table gives a player who is typing a few more seconds. */
  typing() {
    if (this.view.phase !== "round" || performance.now() - this.#typedAt < TYPING_MS) return;
    this.#typedAt = performance.now();
    this.#connection.tellTyping();
  }

  wake() {
    this.#connection.wake();
  }

  close() {
    this.#connection.close();
    this.changed = () => {};
  }

  /** @param {Welcome | Update | Goodbye | Refusal} message */
  #receive(message) {
    if (message.type === "refused") return showToast(message.reason);
    if (message.type === "goodbye") {
      this.goodbye = message;
      const seatIsGone = message.why !== "protocol" && message.why !== "damaged";
      if (seatIsGone) memory.forgetSeat(this.table);
      return this.changed();
    }
    this.#view = message.view;
    this.#clockOffset = message.now - performance.now();
    const notices = message.type === "update" ? message.notices : [];
    if (message.type === "welcome") this.history = message.history;
    else this.history.push(...notices);
    if (message.type === "welcome" || notices.some(({ type }) => type === "seat")) this.#remember();
    this.changed(notices);
  }

  #remember() {
    if (!this.#token) return;
    const names = present(this.view).map((player) => player.name);
    memory.keepSeat({ table: this.table, token: this.#token, title: this.view.title, names });
  }
}
