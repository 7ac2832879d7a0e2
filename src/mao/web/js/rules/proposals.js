// New rules on their way to the table: yours to write, one to approve, and how the others stand.

/** @import { ProposalView, View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { playingCard } from "../cards/playing-card.js";
import { nameOf } from "../core/seating.js";
import { t } from "../text/text.js";
import { avatar } from "../ui/avatar.js";
import { button, Component, define, form, h, withValue } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { singleTap } from "../ui/taps.js";
import { primer } from "./primer.js";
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
    const approve = singleTap(() => session.act({ type: "approve", author }));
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
      button(".primary.large", t.approval.approve, approve),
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

/** @param {View} view */
const toApprove = ({ proposals, you }) =>
  proposals.filter(
    ({ stage, approver }) => stage === "approving" && you !== null && approver === you,
  );

/** @param {View} view */
const isWriting = ({ proposals, you }) =>
  proposals.some(({ author, stage }) => author === you && stage === "writing");

/**
 * For a dealer who is still writing. It belongs at the foot of the screen, where it is always in
 * sight and its coming never moves the editor under a thumb.
 * @param {Session} session
 */
export function approvalsWaiting(session) {
  const { view } = session;
  const names = toApprove(view).map(({ author }) => nameOf(view, author));
  if (names.length === 0 || !isWriting(view)) return null;
  const open = () =>
    openSheet(t.approval.sheet, () => {
      const [proposal] = toApprove(session.view);
      if (!proposal) return null;
      return approval({ session, proposal }, { key: proposal.author, class: "stack" });
    });
  return button(".accent", [icon("tick"), t.approval.waiting(names)], open, { key: "approvals" });
}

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
    h("h2", { tabindex: -1 }, secret_rules ? t.editor.secretTitle : t.editor.title),
    h("small", {}, secret_rules ? t.editor.secret : t.editor.declared),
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
  const [proposal] = toApprove(view);
  const opening = view.proposals.some(({ card }) => card !== null);
  const writing = own?.stage === "writing";
  const elsewhere = view.proposals.filter(
    (each) => each !== own && each !== proposal && ["writing", "approving"].includes(each.stage),
  );
  return [
    writing && opening && primer(session),
    opening ? openingDraw(view) : elsewhere.map((each) => winnersProgress(view, each)),
    !writing &&
      proposal &&
      approval({ session, proposal }, { key: proposal.author, class: "panel" }),
    own && ownPanel(session, own),
  ];
}
