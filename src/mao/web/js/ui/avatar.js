/** @import { SeatView } from "#wire" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

// Far apart on the colour wheel, so that neighbours differ.
const HUES = [28, 205, 335, 95, 265, 52, 175, 5, 230, 300];

/** @param {number} seat */
export function hueOf(seat) {
  return HUES[seat % HUES.length];
}

/** @param {SeatView} player */
export function avatar(player) {
  const face = player.bot || player.stood_in ? icon("bot") : [...player.name][0]?.toUpperCase();
  return h("span.avatar", { vars: { hue: hueOf(player.seat) }, "aria-hidden": true }, face);
}
