// One table's socket. It reopens by itself, and a request stays pending until it is answered:
// the server acts on an id once, so sending it again is safe.

/** @import { Act, ClientMessage, Done, Goodbye, Read, Reading, Refusal } from "#wire" */
/** @import { Save, Saved, ServerMessage, Suggest, Tried, Try, Update, Welcome } from "#wire" */
/** @import { Command, NotebookPage, OpenNotebook, Replay, Replayed } from "#wire" */
import { t } from "../text/text.js";
import { preferenceChanges, preferences } from "./preferences.js";

/** @typedef {"connecting" | "open" | "down" | "blocked"} Status */
/** @typedef {Done | Refusal | Reading | Tried | Saved | Replayed | NotebookPage} Answer */
/**
 * @typedef {Omit<Act, "id"> | Omit<Read, "id"> | Omit<Suggest, "id"> | Omit<Try, "id">
 *   | Omit<Save, "id"> | Omit<Command, "id"> | Omit<Replay, "id">
 *   | Omit<OpenNotebook, "id">} Question
 */

/**
 * @typedef {object} Line
 * @property {() => WebSocket} dial
 * @property {() => Promise<"there" | "gone" | "unreachable">} probe asks for the table over HTTP
 * @property {string | null} token
 * @property {(message: Welcome | Update | Goodbye | Refusal) => void} onMessage
 * @property {(status: Status, reason?: string) => void} onStatus
 */

const PROTOCOL = 1;
const TRY_AGAIN_LATER = 1013;
const PING_MS = 20_000;
const PATIENCE_MS = 8000;
// After a sleep the turn clock may be running, and a new socket costs next to nothing.
const WAKING_PATIENCE_MS = 2000;
const WORKING_PATIENCE_MS = 60_000;
const RETRY_MS = [250, 500, 1000, 2000, 3000];

/** `crypto.randomUUID` needs HTTPS, which a table on the home network does not have. */
function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The server is silent while slow work waits or runs, and a new socket would make it start again.
 * @param {ClientMessage} message
 */
const takesLong = (message) =>
  message.type === "suggest" ||
  message.type === "replay" ||
  (message.type === "read" && message.thorough) ||
  (message.type === "act" && ["propose", "take_rule", "guess"].includes(message.action.type));

export class Connection {
  #line;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {message: ClientMessage, resolve: (answer: Answer) => void}>} */
  #pending = new Map();
  #welcomed = false;
  #isPaused = false;
  #everOpened = false;
  #closed = false;
  #failures = 0;
  #blockedTries = 0;
  #suits = preferences.suits;
  /** The server names cards as the hello asked it to, so other suits take another hello. */
  #followSuits = () => {
    if (this.#socket && this.#suits !== preferences.suits) this.#open();
  };
  /** @type {Partial<Record<"ping" | "silence" | "retry", ReturnType<typeof setTimeout>>>} */
  #timers = {};

  /** @param {Line} line */
  constructor(line) {
    this.#line = line;
    preferenceChanges.addEventListener("change", this.#followSuits);
    this.#open();
  }

  /**
   * @param {Question} question
   * @returns {Promise<Answer>}
   */
  ask(question) {
    const message = { ...question, id: newId() };
    return new Promise((resolve) => {
      this.#pending.set(message.id, { message, resolve });
      if (this.#welcomed) this.#send(message);
    });
  }

  /** Never answered, and of no use later, so it is not kept for a reconnect. */
  tellTyping() {
    if (this.#welcomed) this.#socket?.send(JSON.stringify({ type: "typing" }));
  }

  /**
   * Never answered. It ends with the socket, so a new one is told again.
   * @param {boolean} paused
   */
  pause(paused) {
    if (paused === this.#isPaused) return;
    this.#isPaused = paused;
    if (this.#welcomed) this.#tellPause();
  }

  #tellPause() {
    this.#socket?.send(JSON.stringify({ type: "pause", paused: this.#isPaused }));
  }

  /** After a sleep the socket may be dead without having said so. */
  wake() {
    if (this.#closed) return;
    if (this.#welcomed) {
      this.#expectAnswer(WAKING_PATIENCE_MS);
      this.#ping();
    } else if (!this.#socket) this.#open();
  }

  close() {
    this.#closed = true;
    preferenceChanges.removeEventListener("change", this.#followSuits);
    this.#hangUp();
  }

  #open() {
    this.#hangUp();
    const socket = this.#line.dial();
    this.#socket = socket;
    socket.onopen = () => {
      this.#everOpened = true;
      this.#suits = preferences.suits;
      const wording = { language: t.language, suits: this.#suits };
      this.#send({ type: "hello", token: this.#line.token, protocol: PROTOCOL, ...wording });
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code === TRY_AGAIN_LATER ? event.reason : "");
    this.#expectAnswer();
  }

  #hangUp() {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#timers = {};
    this.#welcomed = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @param {string} [reason] the server's, if it hung up because of one of its limits */
  #lost(reason) {
    this.#hangUp();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#timers.retry = setTimeout(() => this.#open(), wait);
    if (this.#everOpened) this.#line.onStatus("down", reason);
    else this.#diagnose();
  }

  async #diagnose() {
    const table = await this.#line.probe();
    if (this.#closed || this.#everOpened) return;
    if (table === "gone") {
      return this.#receive({ type: "goodbye", why: "unknown_table", reason: "" });
    }
    // Once may be a server that came up between the two attempts.
    this.#blockedTries = table === "there" ? this.#blockedTries + 1 : 0;
    this.#line.onStatus(this.#blockedTries >= 2 ? "blocked" : "down");
  }

  /** @param {ClientMessage} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#expectAnswer();
  }

  #expectAnswer(ms = PATIENCE_MS) {
    const isWorking = [...this.#pending.values()].some(({ message }) => takesLong(message));
    const patience = this.#welcomed && isWorking ? WORKING_PATIENCE_MS : ms;
    this.#timers.silence ??= setTimeout(() => this.#lost(), patience);
  }

  #ping() {
    this.#send({ type: "ping" });
    this.#pingLater();
  }

  #pingLater() {
    clearTimeout(this.#timers.ping);
    this.#timers.ping = setTimeout(() => this.#ping(), PING_MS);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    clearTimeout(this.#timers.silence);
    this.#timers.silence = undefined;
    switch (message.type) {
      case "pong":
        return;
      case "welcome":
        this.#welcomed = true;
        this.#failures = 0;
        if (this.#isPaused) this.#tellPause();
        this.#pingLater();
        for (const request of this.#pending.values()) this.#send(request.message);
        this.#line.onMessage(message);
        return this.#line.onStatus("open");
      case "update":
        return this.#line.onMessage(message);
      case "goodbye":
        this.close();
        return this.#line.onMessage(message);
      default:
        return this.#answer(message);
    }
  }

  /** @param {Answer} answer */
  #answer(answer) {
    // Nearly all requests are answered in order, so a refusal that names none is for the oldest.
    const id = answer.id ?? this.#pending.keys().next().value ?? "";
    const request = this.#pending.get(id);
    this.#pending.delete(id);
    if (request) request.resolve(answer);
    else if (answer.type === "refused") this.#line.onMessage(answer);
  }
}
