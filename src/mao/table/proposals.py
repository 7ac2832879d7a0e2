"""A new rule's way to the table: invited, written, approved or sent back, and added."""

from msgspec.structs import replace

from mao.engine.dealing import next_dealer
from mao.engine.step import Step
from mao.engine.telling import has_approvals, keeps_rules_secret
from mao.model import events as e
from mao.model.cards import ACE, KING, PACKS, RANK, SUIT, SUITS, Card
from mao.model.errors import Refused
from mao.model.records import AddedRule, Proposal
from mao.model.state import State


def invite_opening_rules(step: Step) -> None:
    """Everybody is dealt a card face up, and the highest card's rule is the oldest."""
    settings, seats = step.state.setup.settings, step.state.seated
    cards = step.rng.sample(PACKS[settings.pack] * settings.packs, len(seats))
    drawn = sorted(zip(seats, cards, strict=True), key=lambda pair: _highest_first(pair[1]))
    step.emit(e.RulesInvited(tuple(Proposal(seat, card) for seat, card in drawn)))


def _highest_first(card: Card) -> tuple[int, int]:
    return -(KING + 1 if RANK[card] == ACE else RANK[card]), SUITS.index(SUIT[card])


def being_written(state: State, seat: int) -> Proposal:
    for proposal in state.proposals:
        if proposal.author == seat and proposal.stage == "writing":
            return proposal
    raise Refused("It is not your turn to write a rule.")


def hand_in(step: Step, seat: int, text: str) -> None:
    """The text is canonical, and has been vetted."""
    proposal, approver = being_written(step.state, seat), _approver(step.state, seat)
    written = replace(proposal, text=text, approver=approver, remark=None)
    step.emit(
        e.ProposalChanged(replace(written, stage="done" if approver is None else "approving"))
    )


def _approver(state: State, author: int) -> int | None:
    if not has_approvals(state.setup.settings):
        return None
    assert state.dealer is not None
    approver = state.dealer
    moves_left = state.setup.settings.next_dealer == "left" and state.round is not None
    if moves_left and next_dealer(state) != author:
        approver = next_dealer(state)
    if approver == author or state.players[approver].left:
        approver = state.left_of(approver)
    return None if approver == author else approver


def skip(step: Step, seat: int) -> None:
    proposal = being_written(step.state, seat)
    step.emit(e.ProposalChanged(Proposal(seat, proposal.card, "skipped")))


def approve(step: Step, seat: int, author: int) -> None:
    step.emit(e.ProposalChanged(replace(_before(step.state, seat, author), stage="done")))


def send_back(step: Step, seat: int, author: int, remark: str) -> None:
    proposal = _before(step.state, seat, author)
    step.emit(e.ProposalChanged(replace(proposal, stage="writing", approver=None, remark=remark)))


def awaiting_approval(state: State, seat: int) -> list[Proposal]:
    return [one for one in state.proposals if one.stage == "approving" and one.approver == seat]


def _before(state: State, seat: int, author: int) -> Proposal:
    for proposal in awaiting_approval(state, seat):
        if proposal.author == author:
            return proposal
    raise Refused("That rule is not waiting for your approval.")


def add_rules(step: Step) -> bool:
    """True unless every author passed."""
    is_secret, before = keeps_rules_secret(step.state.setup.settings), len(step.state.rules)
    for proposal in step.state.proposals:
        if proposal.stage == "done" and proposal.text is not None:
            readers = tuple(s for s in (proposal.author, proposal.approver) if s is not None)
            rule = AddedRule(proposal.text, proposal.author, readers if is_secret else None)
            step.emit(e.RuleAdded(rule))
    return len(step.state.rules) > before
