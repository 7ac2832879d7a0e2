// New rules on their way to the table: yours to write, one to approve, and how the others stand.

/** @import { ProposalView, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { playingCard } from "../cards/playing-card.js";
import { nameOf } from "../core/seating.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, Component, define, form, h, withValue } from "../ui/dom.js";
import { ruleEditor } from "./rule-editor.js";

const LONGEST_REMARK = 300;

class Approval extends Component {
  /** @type {Session | null} */
  session = null;
  /** @type {ProposalView | null} */
  proposal = null;
  #remark = "";

  render() {
    const { session, proposal } = this;
    if (!session || !proposal) return null;
    const { author, text } = proposal;
    const remark = h("input", {
      value: this.#remark,
      maxlength: LONGEST_REMARK,
      placeholder: t.approval.remark,
      "aria-label": t.approval.remark,
      oninput: withValue((words) => {
        this.#remark = words;
      }),
    });
    return [
      h("h2", {}, t.approval.title(nameOf(session.view, author))),
      h("blockquote", {}, text),
      h("p.muted", {}, t.approval.question),
      button(".primary.large", t.approval.approve, () => session.act({ type: "approve", author })),
      form(
        ".link",
        () => session.act({ type: "send_back", author, remark: this.#remark.trim() }),
        remark,
        h("button", {}, t.approval.sendBack),
      ),
    ];
  }
}

const approval = define("rule-approval", Approval);

/**
 * @param {Session} session
 * @param {ProposalView} proposal
 */
function ownPanel(session, { stage, text, remark }) {
  const { secret_rules } = session.view.procedure;
  if (stage !== "writing") {
    return text && h("section.panel", {}, h("h2", {}, t.rules.yours), h("blockquote", {}, text));
  }

  return h(
    "section.panel.writing",
    {},
    h("h2", {}, secret_rules ? t.editor.secretTitle : t.editor.title),
    !secret_rules && h("small", {}, t.editor.declared),
    remark !== null && h("p.problem", { role: "alert" }, t.editor.sentBack(remark)),
    ruleEditor({ session, first: text ?? "" }),
  );
}

/**
 * Everybody's face-up card, highest first, and how far their rule has got.
 * @param {View} view
 */
function openingDraw(view) {
  const draws = view.proposals.map(({ author, card, stage }) =>
    h(
      "li",
      { key: author, "data-stage": stage },
      playingCard(card),
      h("strong", {}, nameOf(view, author)),
      h("small", {}, t.proposals.stage[stage]),
    ),
  );
  return h("section.opening", {}, h("h2", {}, t.proposals.opening), h("ol", {}, draws));
}

/**
 * @param {View} view
 * @param {ProposalView} proposal
 */
function winnersProgress(view, { author, stage, approver }) {
  const name = nameOf(view, author);
  const words =
    stage === "writing"
      ? t.proposals.writing(name)
      : t.proposals.approving(nameOf(view, approver ?? view.dealer), name);
  return h(
    "section.panel.progress",
    { key: author },
    avatar(view.seats[author]),
    h("p", {}, words),
  );
}

/** @param {Session} session */
export function proposalPanels(session) {
  const { view } = session;
  const own = view.proposals.find(({ author }) => author === view.you);
  const proposal = view.proposals.find(
    ({ stage, approver }) => stage === "approving" && approver !== null && approver === view.you,
  );
  const opening = view.proposals.some(({ card }) => card !== null);
  const writing = own?.stage === "writing";
  const elsewhere = view.proposals.filter(
    (each) => each !== own && each !== proposal && ["writing", "approving"].includes(each.stage),
  );
  return [
    opening ? openingDraw(view) : elsewhere.map((each) => winnersProgress(view, each)),
    writing && ownPanel(session, own),
    // Below the editor, so that a rule arriving for approval never moves it under a thumb.
    proposal && approval({ session, proposal }, { key: proposal.author, class: "panel" }),
    own && !writing && ownPanel(session, own),
  ];
}
