// How cards look here and now. German suits are for Mau Mau, wherever else a player may sit.

import { preferences } from "../net/preferences.js";

/** @typedef {Pick<import("../net/preferences.js").Preferences, "suits" | "colours">} Look */

let atMauMau = false;

/** @param {string | undefined} game that of the table on screen, if there is one */
export function showCardsFor(game) {
  atMauMau = game === "maumau";
}

/** @returns {Look} */
export const look = () => ({
  suits: atMauMau ? preferences.suits : "french",
  colours: preferences.colours,
});
