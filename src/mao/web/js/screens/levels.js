// How well bots play. This browser's last choice is the one for the next bot.

/** @import { SeatView } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { prefer } from "../net/preferences.js";
import { t } from "../text/text.js";
import { h, withValue } from "../ui/dom.js";
import { preference } from "./settings.js";

/** @type {NonNullable<SeatView["level"]>[]} */
const LEVELS = ["easy", "normal", "hard"];

/** @param {string} place */
export const levelChoice = (place) => preference("level", { place, values: LEVELS });

/**
 * @param {Session} session
 * @param {SeatView} bot
 */
export function levelPicker(session, { seat, name, level }) {
  const { choices, of } = t.settings.level;
  const onchange = withValue((value) => {
    const level = LEVELS.find((one) => one === value) ?? "normal";
    session.act({ type: "set_level", seat, level });
    prefer("level", level);
  });
  const options = LEVELS.map((value) => h("option", { value }, choices[value]));
  return h("select.level", { value: level, "aria-label": of(name), onchange }, options);
}
