// This browser's own preferences. They change nothing for anybody else.

/** @import { View } from "#wire" */
/** @import { Preferences } from "../net/preferences.js" */
/** @import { Content } from "../ui/dom.js" */
import { sampleCard } from "../cards/playing-card.js";
import { CHOICES, prefer, preferences } from "../net/preferences.js";
import { t } from "../text/text.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";

const SAMPLE = ["7C", "JS", "KH", "AD"];

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {object} [how]
 * @param {string} [how.place]
 * @param {(value: Preferences[Name]) => Content} [how.sample]
 * @param {Preferences[Name][]} [how.values] if they are shown in an order of their own
 */
export function preference(name, { place = "settings", sample, values } = {}) {
  /** @type {{label: string, help?: string, choices: Record<string, string>}} */
  const words = t.settings[name];
  const all = /** @type {readonly Preferences[Name][]} */ (/** @type {unknown} */ (CHOICES[name]));
  const radios = (values ?? all).map((value) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: `${place} ${name}`,
        checked: preferences[name] === value,
        onchange: () => prefer(name, value),
      }),
      sample?.(value),
      words.choices[value],
    ),
  );
  return h(
    "fieldset.preference",
    { key: name },
    h("legend", {}, words.label, words.help && h("small", {}, words.help)),
    h("div.segments", {}, radios),
  );
}

/** @param {Partial<Preferences>} look */
const sampleCards = (look) =>
  h(
    "span.sample",
    {},
    SAMPLE.map((card) => sampleCard(card, look)),
  );

/** @param {string} place keeps apart the radio buttons of a page and of a sheet above it */
const suits = (place) => preference("suits", { place, sample: (suits) => sampleCards({ suits }) });

/**
 * The choice of suits, in a game that offers it.
 * @param {View} view
 * @param {string} [place]
 */
export const suitsChoice = (view, place = "menu") => view.game === "maumau" && suits(place);

export function openSettings() {
  openSheet(t.settings.title, () =>
    h(
      "div.preferences",
      {},
      preference("language"),
      preference("theme"),
      preference("sound"),
      preference("motion"),
      preference("colours", { sample: (colours) => sampleCards({ colours }) }),
      suits("settings"),
      preference("sort"),
    ),
  );
}
