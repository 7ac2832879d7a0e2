// The lobby's options, drawn from the server's description of them.

/** @import { Choice, Option } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { t } from "../text/text.js";
import { h, withValue } from "../ui/dom.js";

/**
 * @param {Session} session
 * @param {Option} option
 */
function control(session, option) {
  const { name, label, kind, choices = [] } = option;
  const current = session.view.options[name];
  const disabled = !session.isHost;
  /** @param {Choice["value"]} value */
  const set = (value) => session.act({ type: "configure", options: { [name]: value } });
  const help = option.help && h("small", {}, option.help);

  if (kind === "choice" && option.up_front) {
    const radios = choices.map((choice) => {
      const state = { checked: choice.value === current, onchange: () => set(choice.value) };
      return h("label", {}, h("input", { type: "radio", name, disabled, ...state }), choice.label);
    });
    const legend = h("legend", {}, label);
    return h("fieldset.option", { key: name }, legend, h("div.radios", {}, radios), help);
  }
  /** @param {import("../ui/dom.js").Shape} field */
  const labelled = (field) =>
    h("label.option", { key: name }, h("span.grow", {}, label, help), field);

  if (kind === "switch") {
    const state = { checked: Boolean(current), onchange: () => set(!current) };
    return labelled(h("input", { type: "checkbox", role: "switch", disabled, ...state }));
  }
  if (kind === "number") {
    const onchange = withValue((text) => set(text === "" ? text : Number(text)));
    const value = String(current ?? "");
    return labelled(h("input", { type: "number", step: "any", min: 0, disabled, value, onchange }));
  }
  // A table made through the API may hold a value that the lobby does not offer.
  const offered = choices.some((choice) => choice.value === current)
    ? choices
    : [...choices, { value: current, label: String(current ?? "") }];
  const value = String(offered.findIndex((choice) => choice.value === current));
  const onchange = withValue((index) => set(offered[Number(index)].value));
  const entries = offered.map((choice, index) => h("option", { value: `${index}` }, choice.label));
  return labelled(h("select", { disabled, value, onchange }, entries));
}

/**
 * @param {Session} session
 * @param {Option[]} options
 * @param {(option: Option) => unknown} wanted
 */
function controls(session, options, wanted) {
  return options
    .filter((option) => option.name in session.view.options && wanted(option))
    .map((option) => control(session, option));
}

/**
 * What the game asks up front.
 * @param {Session} session
 * @param {Option[]} options
 */
export function questionsPanel(session, options) {
  const questions = controls(session, options, (option) => option.up_front && !option.spoiler);
  return questions.length > 0 && h("section.panel.questions", {}, questions);
}

/**
 * @param {Session} session
 * @param {Option[]} options
 */
export function optionsPanel(session, options) {
  const spoilers = controls(session, options, (option) => option.spoiler && session.isHost);
  return h(
    "details.panel.options",
    {},
    h("summary", {}, t.lobby.moreOptions),
    controls(session, options, (option) => !option.up_front && !option.spoiler),
    spoilers.length > 0 && h("details.spoilers", {}, h("summary", {}, t.lobby.spoilers), spoilers),
  );
}
