// How this browser likes the table. Each preference is also a `data-` attribute of the page, for
// the style sheets.

import { load, save } from "./memory.js";

/** The first of each is the default. "auto" follows the browser. */
export const CHOICES = /** @type {const} */ ({
  language: ["auto", "en", "de"],
  theme: ["auto", "light", "dark"],
  motion: ["auto", "reduced"],
  sound: ["on", "off"],
  sort: ["suit", "rank", "dealt"],
  colours: ["two", "four"],
  suits: ["french", "german"],
  level: ["normal", "easy", "hard"],
});

/** @typedef {{-readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]}} Preferences */

const kept = Object.entries(CHOICES).map(([name, choices]) => {
  const value = load(`mao.prefers.${name}`);
  return [name, choices.find((choice) => choice === value) ?? choices[0]];
});

/** @type {Preferences} */
export const preferences = Object.fromEntries(kept);

/** Sends "change" when a preference has been set. */
export const preferenceChanges = new EventTarget();

function markPage() {
  Object.assign(globalThis.document?.documentElement.dataset ?? {}, preferences);
}

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {Preferences[Name]} value
 */
export function prefer(name, value) {
  preferences[name] = value;
  save(`mao.prefers.${name}`, value);
  markPage();
  preferenceChanges.dispatchEvent(new Event("change"));
}

markPage();
