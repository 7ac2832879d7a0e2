// A finished round, step by step, over a table that goes on meanwhile.

/** @import { Session } from "../net/session.js" */
/** @import { Content } from "../ui/dom.js" */
import { askedOfYou, happened } from "../core/news.js";
import { finishedRounds, hasPenalty, Playback } from "../core/playback.js";
import { isYourMove, nameOf } from "../core/seating.js";
import { t } from "../text/text.js";
import { announce } from "../ui/announce.js";
import { button, h, patch, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { controls, STEP_KEYS } from "./controls.js";
import { pastFelt, pastHand, stepLines } from "./scene.js";

const STEP_MS = 1200;
const PENALTY_MS = 2800;

export class Replay {
  #session;
  #dialog = document.createElement("dialog");
  #number = 0;
  /** @type {Playback | null} */
  #playback = null;
  #refusal = "";
  /** @type {{table: Content, hand: Content, log: Content[]}} Kept while the live table changes. */
  #scene = { table: null, hand: null, log: [] };
  #playing = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const dialog = document.body.appendChild(this.#dialog);
    dialog.className = "replay";
    dialog.setAttribute("aria-labelledby", "replay-title");
    dialog.addEventListener("keydown", (event) => this.#pressed(event));

    const stopWatching = session.watch((notices, before) => {
      const { view } = session;
      // A deal may also have been missed while the connection was down.
      const isOtherRound = before.phase !== "round" || before.rounds_won !== view.rounds_won;
      const isDealt = notices.some(({ type }) => type === "deal");
      if (isDealt || (view.phase === "round" && isOtherRound)) dialog.close();
      else this.#draw();
    });
    const close = () => dialog.close();
    session.signal.addEventListener("abort", close);
    dialog.addEventListener("close", () => {
      this.#pause();
      stopWatching();
      session.signal.removeEventListener("abort", close);
      dialog.remove();
    });
    this.#load(session.view.rounds_won);
    dialog.showModal();
  }

  /** @param {number} number */
  async #load(number) {
    this.#pause();
    this.#number = number;
    this.#draw();
    const answer = await this.#session.ask({ type: "replay", number });
    if (number !== this.#number || !this.#dialog.open) return;
    this.#refusal = answer.type === "refused" ? answer.reason : "";
    this.#playback = answer.type === "replayed" ? new Playback(answer.frames) : null;
    const frames = this.#playback?.frames ?? [];
    this.#scene.log = frames.map((frame) => stepLines(frame, this.#session.view));
    this.#show(0);
  }

  /** @param {number} step */
  #show(step) {
    const playback = this.#playback;
    if (playback) {
      playback.goTo(step);
      const view = playback.viewFrom(this.#session.view);
      Object.assign(this.#scene, { table: pastFelt(view, playback.frame), hand: pastHand(view) });
      announce(...happened(playback.frame.notices, view));
    }
    this.#draw();
    this.#dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} step */
  #goTo(step) {
    this.#pause();
    this.#show(step);
  }

  #pause() {
    clearTimeout(this.#playing);
    this.#playing = 0;
  }

  /**
   * @param {Playback} playback
   * @param {number} step
   */
  #playFrom(playback, step) {
    const wait = hasPenalty(playback.frames[step]) ? PENALTY_MS : STEP_MS;
    const goOn = () => this.#playFrom(playback, step + 1);
    this.#playing = step < playback.last ? window.setTimeout(goOn, wait) : 0;
    this.#show(step);
  }

  /** @param {Playback} playback */
  #playOrPause(playback) {
    if (this.#playing) this.#goTo(playback.step);
    else this.#playFrom(playback, (playback.step + 1) % playback.frames.length);
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const isOwn = event.target instanceof HTMLSelectElement || event.altKey || event.metaKey;
    if (!this.#playback || !STEP_KEYS[event.key] || isOwn) return;
    event.preventDefault();
    this.#goTo(STEP_KEYS[event.key](this.#playback));
  }

  #roundChoice() {
    const { view } = this.#session;
    const options = finishedRounds(view).map(({ number, inMatch }) =>
      h(
        "option",
        { key: number, value: String(number) },
        inMatch
          ? t.replay.round(inMatch.number, nameOf(view, inMatch.winner))
          : t.replay.earlierRound(number),
      ),
    );
    const onchange = withValue((number) => this.#load(Number(number)));
    const props = { value: String(this.#number), "aria-label": t.replay.whichRound, onchange };
    return h("select", props, options);
  }

  /** How the live table stands. The line is always there, so that nothing jumps. */
  #live() {
    const { view } = this.#session;
    const [asked] = isYourMove(view) ? [t.replay.yourTurn] : askedOfYou(view);
    const words = asked ?? (view.phase === "round" ? t.replay.underWay : t.replay.closesAtDeal);
    return h(
      "div.live",
      { "data-asked": Boolean(asked), "data-urgent": Boolean(asked) && view.phase === "round" },
      h("p.grow", {}, words),
      button("", t.replay.toTable, () => this.#dialog.close()),
    );
  }

  /** @param {Playback} playback */
  #body(playback) {
    const { table, hand, log } = this.#scene;
    // The slider does the same for a keyboard.
    const steps = log.map((lines, step) =>
      h(
        "li",
        { "aria-current": step === playback.step ? "step" : null, onclick: () => this.#goTo(step) },
        lines,
      ),
    );
    return h(
      "div.replay-body",
      {},
      table,
      hand,
      h("ol.steps", { tabindex: 0, "aria-label": t.bar.history }, steps),
      controls(
        playback,
        this.#playing !== 0,
        (step) => this.#goTo(step),
        () => this.#playOrPause(playback),
      ),
    );
  }

  #draw() {
    const waiting = this.#refusal
      ? h("p.problem", { role: "alert" }, this.#refusal)
      : h("p.muted.late", {}, t.replay.loading);
    patch(this.#dialog, [
      h(
        "header",
        { role: "none" },
        button(".round", icon("close"), () => this.#dialog.close(), { "aria-label": t.close }),
        h("h2", { id: "replay-title" }, t.replay.title),
        this.#roundChoice(),
      ),
      this.#live(),
      this.#playback ? this.#body(this.#playback) : waiting,
    ]);
  }
}
