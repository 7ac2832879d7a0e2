// Moving through a replay: a slider with the penalties marked on it, buttons, and keys.

/** @import { Playback } from "../core/playback.js" */
import { hasPenalty } from "../core/playback.js";
import { t } from "../text/text.js";
import { button, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @type {Record<string, (playback: Playback) => number>} */
export const STEP_KEYS = {
  Home: () => 0,
  ArrowLeft: ({ step }) => step - 1,
  ArrowRight: ({ step }) => step + 1,
  End: ({ last }) => last,
};

/**
 * @param {Playback} playback
 * @param {boolean} isPlaying
 * @param {(step: number) => void} goTo
 * @param {() => void} playOrPause
 */
export function controls(playback, isPlaying, goTo, playOrPause) {
  const { step, last, frames, nextPenalty } = playback;
  /** @type {(name: "first" | "back" | "next" | "last", to: number, atEnd: boolean) => any} */
  const stepper = (name, to, atEnd) =>
    button("", icon(name), () => goTo(to), {
      "aria-label": t.replay[name],
      "aria-disabled": atEnd,
    });
  const marks = frames.map(
    (frame, at) => hasPenalty(frame) && h("i", { vars: { at: at / Math.max(1, last) } }),
  );
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: String(step),
    "aria-label": t.replay.step,
    "aria-valuetext": t.replay.stepOf(step + 1, last + 1),
    oninput: withValue((value) => goTo(Number(value))),
  });
  return h(
    "div.replay-controls",
    {},
    h(
      "div.beside",
      {},
      h("div.track.grow", {}, marks, slider),
      h("small", { "aria-hidden": true }, `${step + 1} / ${last + 1}`),
    ),
    h(
      "div.steppers",
      {},
      stepper("first", 0, step === 0),
      stepper("back", step - 1, step === 0),
      button(".primary", icon(isPlaying ? "pause" : "play"), playOrPause, {
        "aria-label": isPlaying ? t.replay.pause : t.replay.play,
      }),
      stepper("next", step + 1, step === last),
      stepper("last", last, step === last),
      nextPenalty >= 0 && button(".to-penalty", t.replay.nextPenalty, () => goTo(nextPenalty)),
    ),
  );
}
