// The table's options, drawn from the server's description of them.

/** @import { Choice, Option } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { api, reasonOf } from "../net/api.js";
import { preferences } from "../net/preferences.js";
import { t } from "../text/text.js";
import { h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** Whatever else a rulebook offers is about play. */
const TOPICS = {
  clock: ["turn_seconds", "bot_seconds", "grace_seconds", "call_seconds"],
  match: ["rounds", "target_score", "hand_size", "pack", "packs", "next_dealer"],
  told: [
    "referee",
    "open_rules",
    "secret_rules",
    "dealer_knows",
    "winner_adds_rule",
    "turn_marker",
  ],
};
const ORDER = Object.values(TOPICS).flat();

/** @param {Option} option */
function topicOf({ name, spoiler }) {
  if (spoiler) return "spoilers";
  return Object.entries(TOPICS).find(([, names]) => names.includes(name))?.[0] ?? "play";
}

/** @type {WeakMap<Session, Option[]>} */
const described = new WeakMap();
/** Labels name cards, so other suits take another description. */
let describedWith = preferences.suits;

/**
 * The options that this seat is shown. There are none until their description has been fetched.
 * @param {Session} session
 */
function optionsAt(session) {
  const isStale = !described.has(session) || describedWith !== preferences.suits;
  if (isStale && session.status === "open") {
    described.set(session, described.get(session) ?? []);
    describedWith = preferences.suits;
    api.table(session.table).then(
      ({ info }) => {
        described.set(session, info.options);
        session.changed();
      },
      // The next drawing tries again.
      (error) => reasonOf(error) && described.delete(session),
    );
  }
  return (described.get(session) ?? [])
    .filter(({ name }) => name in session.view.options)
    .sort((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name));
}

/**
 * @param {Option} option
 * @param {Choice["value"]} value
 */
function wordsFor({ kind, choices = [] }, value) {
  if (kind === "switch") return value ? t.options.yes : t.options.no;
  const plain = typeof value === "number" ? value.toLocaleString(t.language) : String(value ?? "");
  return choices.find((choice) => choice.value === value)?.label ?? plain;
}

/**
 * An option as it stands, for somebody who cannot change it.
 * @param {Session} session
 * @param {Option} option
 */
function fact({ view }, option) {
  const value = view.options[option.name];
  // A zero stands for something else, which the help names.
  const help = option.kind === "number" && value === 0 && h("small", {}, option.help);
  return h(
    "p.option.fact",
    { key: option.name },
    h("span.grow", {}, option.label, help),
    h("strong", {}, wordsFor(option, value)),
  );
}

/**
 * @param {Session} session
 * @param {Option} option
 */
function control(session, option) {
  const { name, label, kind, choices = [] } = option;
  if (!session.isHost || !session.view.adjustable.includes(name)) return fact(session, option);
  const current = session.view.options[name];
  /** @param {Choice["value"]} value */
  const set = (value) => session.act({ type: "configure", options: { [name]: value } });
  const help = option.help && h("small", {}, option.help);

  if (kind === "choice" && option.up_front && topicOf(option) !== "clock") {
    const radios = choices.map((choice) => {
      const state = { checked: choice.value === current, onchange: () => set(choice.value) };
      return h("label", {}, h("input", { type: "radio", name, ...state }), choice.label);
    });
    const legend = h("legend", {}, label);
    return h("fieldset.option", { key: name }, legend, h("div.segments", {}, radios), help);
  }
  /** @param {import("../ui/dom.js").Shape} field */
  const labelled = (field) =>
    h("label.option", { key: name }, h("span.grow", {}, label, help), field);

  if (kind === "switch") {
    const state = { checked: Boolean(current), onchange: () => set(!current) };
    return labelled(h("input", { type: "checkbox", role: "switch", ...state }));
  }
  if (kind === "number") {
    const value = String(current ?? "");
    /** @param {{target: HTMLInputElement}} event */
    const onchange = async ({ target }) => {
      const isTaken = await set(target.value === "" ? "" : Number(target.value));
      if (!isTaken) target.value = value;
    };
    return labelled(h("input", { type: "number", step: "any", min: 0, value, onchange }));
  }
  // A table made through the API may hold a value that the lobby does not offer.
  const offered = choices.some((choice) => choice.value === current)
    ? choices
    : [...choices, { value: current, label: wordsFor(option, current) }];
  const value = String(offered.findIndex((choice) => choice.value === current));
  const onchange = withValue((index) => set(offered[Number(index)].value));
  const entries = offered.map((choice, index) => h("option", { value: `${index}` }, choice.label));
  return labelled(h("select", { value, onchange }, entries));
}

/**
 * Options under their topics, leaving out a topic that has none.
 * @param {Option[]} options
 * @param {(option: Option) => import("../ui/dom.js").Content} draw
 */
function byTopic(options, draw) {
  return Object.entries(t.options.topics)
    .map(([topic, title]) => {
      return { topic, title, rows: options.filter((one) => topicOf(one) === topic).map(draw) };
    })
    .filter(({ rows }) => rows.length > 0);
}

/** @param {ReturnType<typeof byTopic>[number]} group */
function folded({ topic, title, rows }) {
  const warning = topic === "spoilers" && icon("warning");
  const summary = h("summary", {}, warning, h("span.grow", {}, title), icon("next"));
  return h("details.ruled", { key: topic, "data-topic": topic }, summary, rows);
}

/**
 * What the game asks up front.
 * @param {Session} session
 */
export function questionsPanel(session) {
  const questions = optionsAt(session)
    .filter(({ up_front, spoiler }) => up_front && !spoiler)
    .map((option) => control(session, option));
  return questions.length > 0 && h("section.panel.questions", {}, questions);
}

/**
 * The lobby's other options, each topic one tap away.
 * @param {Session} session
 */
export function optionsPanel(session) {
  const options = optionsAt(session).filter(({ up_front, spoiler }) => spoiler || !up_front);
  const groups = byTopic(options, (option) => control(session, option)).map(folded);
  return (
    groups.length > 0 && h("section.panel.options", {}, h("h2", {}, t.lobby.moreOptions), groups)
  );
}

/** @param {Session} session */
export const clockOptions = (session) =>
  optionsAt(session)
    .filter((option) => topicOf(option) === "clock")
    .map((option) => control(session, option));

/**
 * How the table is set up, for everybody to read.
 * @param {Session} session
 */
export function tableOptions(session) {
  const lock = session.view.locked && h("p.shut", {}, icon("lock"), t.host.locked);
  const groups = byTopic(optionsAt(session), (option) => fact(session, option)).map((group) =>
    group.topic === "spoilers"
      ? folded(group)
      : h("section.ruled", { key: group.topic }, h("h3.kicker", {}, group.title), group.rows),
  );
  return [lock, groups];
}
