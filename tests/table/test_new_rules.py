import pytest

from mao.model import actions as a
from mao.model.cards import RANK, SUIT
from mao.model.errors import Refused
from mao.views.notices import PenaltyNotice
from tests.support.careful import finish_round, start_round
from tests.support.tables import Evening

RULES = [f'When you play a {rank}, say "{rank}s".' for rank in ("two", "three", "four", "five")]
ON_DRAW = 'When you draw a card, say "ouch".'


def told(evening, seat):
    return {rule.text for rule in evening.view(seat).rules} - {None}


def approver_of(evening, author):
    return next(p.approver for p in evening.view(author).proposals if p.author == author)


def opening(people, **options):
    evening = Evening("mao", people, hand_size=2, **options)
    evening.act(0, a.Start())
    for seat in range(people):
        evening.act(seat, a.Propose(RULES[seat]))
    return evening


def test_each_player_knows_one_rule_and_the_dealer_knows_all():
    evening = opening(4)
    assert [approver_of(evening, seat) for seat in range(4)] == [1, 0, 0, 0]
    assert [p.text for p in evening.view(2).proposals if p.text] == [RULES[2]]
    start_round(evening)
    assert told(evening, 0) == set(RULES)
    assert told(evening, 1) == {RULES[0], RULES[1]}
    assert told(evening, 2) == {RULES[2]}
    assert (len(evening.view(0).clauses), len(evening.view(2).clauses)) == (8, 5)


@pytest.mark.parametrize("seed", range(5))
def test_the_highest_cards_rule_is_the_oldest(seed):
    evening = Evening("mao", 4, seed=seed)
    evening.act(0, a.Start())
    cards = {proposal.author: proposal.card for proposal in evening.view(3).proposals}
    for seat in range(4):
        evening.act(seat, a.Propose(RULES[seat]))
    start_round(evening)
    height = {s: ((RANK[c] - 2) % 13, "CDHS".index(SUIT[c]), -s) for s, c in cards.items()}
    authors = [rule.author for rule in evening.view(3).rules]
    assert authors == sorted(height, key=height.get, reverse=True)


def test_between_two_people_nobody_is_shown_anothers_rule():
    evening = opening(2)
    assert evening.state.phase == "round"
    assert (told(evening, 0), told(evening, 1)) == ({RULES[0]}, {RULES[1]})


def test_a_rule_is_sent_back_with_a_remark_for_its_author_alone():
    evening = opening(3)
    with pytest.raises(Refused):
        evening.act(1, a.Approve(2))
    evening.act(0, a.SendBack(2, "too easy"))
    seen = [next(p for p in evening.view(s).proposals if p.author == 2) for s in range(3)]
    assert [proposal.remark for proposal in seen] == [None, None, "too easy"]
    assert (seen[2].stage, seen[2].text) == ("writing", RULES[2])


def test_a_rule_is_taken_only_in_the_words_of_its_reading():
    evening = Evening("mao")
    evening.act(0, a.Start())
    with pytest.raises(Refused, match="reads as: When you play a five, skip the next player"):
        evening.act(0, a.Propose("fives skip"))
    reading = evening.table.desk(0, 0).read_back("fives skip").reading
    evening.act(0, a.Propose(reading))
    with pytest.raises(Refused, match="not your turn to write"):
        evening.act(0, a.Propose(reading))


def test_the_winner_adds_a_rule_is_briefed_and_deals():
    evening = opening(3)
    start_round(evening)
    winner = finish_round(evening)
    while winner == evening.state.dealer:
        start_round(evening)
        winner = finish_round(evening)
    outgoing = evening.state.dealer
    evening.act(winner, a.Propose(ON_DRAW))
    evening.act(outgoing, a.Approve(winner))
    view = evening.view(winner)
    assert (view.phase, view.dealer) == ("briefing", winner)
    assert told(evening, winner) == {*RULES[:3], ON_DRAW}
    assert ON_DRAW not in told(evening, 3 - winner - outgoing)


@pytest.mark.parametrize("seed", range(6))
def test_when_the_deal_moves_left_the_next_dealer_approves(seed):
    evening = opening(3, next_dealer="left", seed=seed)
    start_round(evening)
    winner = finish_round(evening)
    evening.act(winner, a.Propose(ON_DRAW))
    assert approver_of(evening, winner) == (0 if winner == 1 else 1)
    start_round(evening)
    assert evening.view(0).dealer == 1


def test_the_winners_secret_rule_costs_the_other_player():
    evening = opening(2)
    start_round(evening)
    winner = finish_round(evening)
    evening.act(winner, a.Propose(ON_DRAW))
    start_round(evening)
    evening.act(1 - winner, a.Say("pass"))
    evening.wait(9)
    calls = [(n.seat, n.call) for n in evening.screens[0].notices if isinstance(n, PenaltyNotice)]
    assert (1 - winner, 'Failure to say "ouch". New rule') in calls


@pytest.mark.parametrize("secret", [False, True])
def test_a_mauii_rule_is_declared_unless_the_table_says_otherwise(secret):
    evening = Evening("mauii", hand_size=2, secret_rules=secret)
    start_round(evening)
    winner = finish_round(evening)
    with pytest.raises(Refused):
        evening.act(winner, a.Propose("When you play an ace, do not reverse the direction."))
    evening.act(winner, a.Propose(ON_DRAW))
    assert told(evening, 1 - winner) == (set() if secret else {ON_DRAW})


def test_bots_bring_rules_and_approve_them():
    evening = Evening("mao", people=3, bots=1)
    evening.act(0, a.ChooseDealer(3))
    evening.act(0, a.Start())
    for seat in range(3):
        evening.act(seat, a.TakeRule())
    start_round(evening)
    assert sorted(rule.author for rule in evening.view(0).rules) == [0, 1, 2, 3]
    assert len(told(evening, 1)) == 1


def test_a_guess_that_is_not_understood_is_offered_nothing_from_the_gallery():
    desk, text = Evening("mao").table.desk(0, 0), "hum a tune when the stock wobbles"
    assert desk.read_back(text).choices
    assert desk.read_back(text, as_guess=True).choices == ()
