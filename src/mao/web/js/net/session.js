// A visit to one table: the latest view, all that has happened, and the way to act.

/** @import { Action, Goodbye, Notice, Refusal, Update, View, Welcome } from "#wire" */
/** @import { Question, Status } from "./connection.js" */
import { Draft } from "../core/draft.js";
import { Notebook } from "../core/notebook.js";
import { Outbox } from "../core/outbox.js";
import { Phrasebook } from "../core/phrasebook.js";
import { isDealtIn, present } from "../core/seating.js";
import { showToast } from "../ui/toast.js";
import { api, Failure } from "./api.js";
import { Connection } from "./connection.js";
import { memory } from "./memory.js";

/** @typedef {(notices: Notice[], before: View) => void} Watcher */

const TYPING_MS = 1000;
const SETTLE_MS = 600;

export class Session {
  /** @type {Status} */
  status = "connecting";
  /** The server's reason, if it gave one. */
  whyDown = "";
  /** @type {Notice[]} */
  history = [];
  /** @type {Goodbye | null} */
  goodbye = null;
  draft = new Draft();
  /** Play has only just begun, stopped or gone on, or a move was refused: a chip would be too late. */
  settling = false;
  #settled = 0;
  /** @type {Set<Watcher>} */
  #watchers = new Set();
  #closed = new AbortController();
  /** @type {View | null} */
  #view = null;
  /** @type {View | null} The view that the watchers were last told of. */
  #watched = null;
  #clockOffset = 0;
  #heardAt = 0;
  #typedAt = -TYPING_MS;
  #outbox = new Outbox((action) => this.tell({ type: "act", action }));
  #token;
  #connection;

  /**
   * @param {string} table
   * @param {string | null} token null to look on
   * @param {(notices?: Notice[]) => void} changed draws the screen again
   */
  constructor(table, token, changed) {
    this.table = table;
    this.phrasebook = new Phrasebook(memory.heardAt(table));
    /** @type {(notices?: Notice[]) => void} */
    this.changed = (notices = []) => {
      changed(notices);
      // The table waits for a lone player whose notebook covers it. Among people it plays on.
      this.#connection.pause(this.notebook.shown === "sheet" && this.#view?.phase === "round");
      const before = this.#watched ?? this.#view;
      this.#watched = this.#view;
      if (before) for (const watcher of this.#watchers) watcher(notices, before);
    };
    this.notebook = new Notebook({
      ask: (question) => this.ask(question),
      changed: () => this.changed(),
      unsent: memory.notesAt(table),
      keepUnsent: (notes) => memory.keepNotes(table, notes),
    });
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
      onStatus: (status, reason = "") => {
        this.status = status;
        this.whyDown = reason;
        this.changed();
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

  /** A card or a draw is on its way to the table. */
  get moving() {
    return this.#outbox.moving;
  }

  get standsStill() {
    return Boolean(this.#view?.halted || this.#view?.paused);
  }

  /** Aborts when the visit ends. */
  get signal() {
    return this.#closed.signal;
  }

  /**
   * Be told of every change, once the screen has been drawn.
   * @param {Watcher} watcher
   * @returns {() => void} stops that
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** The time on the table's clock, which may stand still. */
  now() {
    return (this.standsStill ? this.#heardAt : performance.now()) + this.#clockOffset;
  }

  /**
   * Send an action or a command, and show the reason if the table refuses.
   * @param {Question} question
   * @returns {Promise<boolean>} whether it was done
   */
  async tell(question) {
    const answer = await this.ask(question);
    if (answer.type === "refused") showToast(answer.reason);
    this.changed();
    return answer.type === "done";
  }

  /** @param {Action} action */
  act(action) {
    return this.#outbox.act(action);
  }

  /** @param {Action} action words or a gesture, which may be meant for a move that is on its way */
  speak(action) {
    return this.#outbox.speak(action);
  }

  /**
   * Send a card or a draw. Until it is answered, another is only impatience.
   * @param {Question} question
   */
  async move(question) {
    const answered = this.#outbox.move(this.tell(question));
    this.changed();
    const done = await answered;
    if (!done) this.#settle();
    this.changed();
    return done;
  }

  /** @type {Connection["ask"]} */
  ask(question) {
    return this.#connection.ask(question);
  }

  /** A key was pressed. The table gives a player who is typing a few more seconds. */
  typing() {
    if (!isDealtIn(this.view) || this.view.phase !== "round") return;
    if (performance.now() - this.#typedAt < TYPING_MS) return;
    this.#typedAt = performance.now();
    this.#connection.tellTyping();
  }

  wake() {
    this.#connection.wake();
  }

  close() {
    this.#connection.close();
    this.notebook.stop();
    this.changed = () => {};
    this.#closed.abort();
  }

  /** @param {Welcome | Update | Goodbye | Refusal} message */
  #receive(message) {
    if (message.type === "refused") return showToast(message.reason);
    if (message.type === "goodbye") {
      this.goodbye = message;
      // An unknown table may only be in another database, so its token is kept.
      const seatIsGone = message.why === "unknown_token" || message.why === "removed";
      // Another tab may have been handed the seat back since.
      if (seatIsGone && memory.seatAt(this.table)?.token === this.#token)
        memory.forgetSeat(this.table);
      this.#watchers.clear();
      this.#closed.abort();
      return this.changed();
    }
    const before = this.#view;
    this.#view = message.type === "welcome" ? message.view : { ...this.view, ...message.changes };
    this.#heardAt = performance.now();
    this.#clockOffset = message.now - this.#heardAt;
    const notices = message.type === "update" ? message.notices : [];
    if (message.type === "welcome") this.history = message.history;
    else this.history.push(...notices);
    if (message.type === "welcome" || notices.some(({ type }) => type === "seat")) this.#remember();
    this.#listen(message.type === "welcome" ? message.history : notices, before);
    if (this.view.you !== null) {
      if (message.type === "welcome") this.notebook.arrive();
      else if (before) this.notebook.hear(notices, this.view, before);
    }
    this.changed(notices);
  }

  /**
   * Keep the chips and the draft in step with the table.
   * @param {Notice[]} notices
   * @param {View | null} before
   */
  #listen(notices, before) {
    const { view, phrasebook } = this;
    if (phrasebook.hear(notices, view) && this.#token)
      memory.keepHeard(this.table, phrasebook.heard);
    if (before?.phase !== view.phase || before.rounds_won !== view.rounds_won) {
      phrasebook.tidy();
      this.draft.unstage();
    } else if (before.round?.moment.order === view.round?.moment.order) return;
    if (before) this.#settle();
  }

  #settle() {
    this.settling = true;
    clearTimeout(this.#settled);
    this.#settled = window.setTimeout(() => {
      this.settling = false;
      this.changed();
    }, SETTLE_MS);
  }

  #remember() {
    if (!this.#token) return;
    const names = present(this.view).map((player) => player.name);
    const { title, puzzle } = this.view;
    memory.keepSeat({ table: this.table, token: this.#token, title, names, puzzle: puzzle?.code });
  }
}
