"""What a seat is sent must not change when only what it cannot know is changed."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from mao.model import actions as a
from mao.model.events import Dealt, Entry
from tests.support.careful import careful_move, finish_round, start_round
from tests.support.tables import Evening


def sent(evening, seat):
    return msgspec.json.encode(evening.screens[seat].messages)


def with_other_cards(evening, seat, rng):
    """The same table, but the stock and the other hands have been shuffled together."""

    def redealt(event):
        if not isinstance(event, Dealt):
            return event
        unseen = [*event.stock, *(c for s, h in enumerate(event.hands) if s != seat for c in h)]
        rng.shuffle(unseen)
        hands = [h if s == seat else [unseen.pop() for _ in h] for s, h in enumerate(event.hands)]
        return replace(event, hands=tuple(map(tuple, hands)), stock=tuple(unseen))

    evening.entries[:] = [Entry(e.at, tuple(map(redealt, e.events))) for e in evening.entries]
    evening.restart()


@pytest.mark.parametrize("game", ["maumau", "mauii", "mao"])
@pytest.mark.parametrize("seat", [0, None])
def test_hidden_cards_never_show(game, seat):
    seen = set()
    for seed in range(3):
        evening = Evening(game, people=3)
        evening.connect(None)
        start_round(evening)
        with_other_cards(evening, seat, Random(seed))
        evening.act(1, a.Draw("pass" if game == "mao" else ""))
        evening.connect(2)
        seen.add(sent(evening, seat))
    assert len(seen) == 1


SECRET_RULES = [
    "When you play a two, skip the next player.",
    "A nine can be played on any card.",
    "The queen of hearts can stand for any card that fits.",
    "When you play a ten, you may name a suit.",
    'Saying "shazam" is a draw.',
    'On your honour: "no elbows". Penalty: "Elbows".',
    "A seven counts as the two of its suit.",
    "Anyone may lay a king at any time, and it is not a turn.",
    # These fire on every draw below, and nothing shows until their time is up.
    'When you draw a card, the spell "hush" begins and the counter "draws" goes up by one.',
    "When you draw a card, whoever goes next must move within nine seconds.",
    'When you draw a card, say "ouch".',
    "When you draw a card, everyone knocks.",
]


@pytest.mark.parametrize("referee", ["auto", "players"])
@pytest.mark.parametrize("seat", [1, None])
def test_a_secret_rule_never_shows_until_it_bites(referee, seat):
    seen = set()
    for rule in SECRET_RULES:
        evening = Evening("mauii", people=3, referee=referee, secret_rules=True)
        evening.add_rules(rule, author=0, known_by=(0,))
        evening.connect(None)
        start_round(evening)
        for drawer in (1, 2, 0):
            evening.act(drawer, a.Draw())
        # Where the players give the penalties, even a missed duty passes without a sign.
        evening.wait(25 if referee == "players" else 7)
        live = sent(evening, seat)
        evening.connect(seat)
        seen.add((live, sent(evening, seat)))
    assert len(seen) == 1


def test_a_newcomer_to_mauii_is_told_no_rule_and_gets_no_hint():
    evening = Evening("mauii", people=3, sevens_add_up=True)
    start_round(evening)
    for _ in range(150):
        if evening.state.phase == "round":
            evening.act(*careful_move(evening.state, evening.rng))
    for view, _, _ in evening.screens[1].messages:
        assert (view.clauses, view.phrases) == ((), ())
        assert "sevens_add_up" not in view.options
        assert view.round is None or (view.round.fits, view.round.debt) == (None, None)
    assert len(evening.view(0).clauses) == 17


def test_trying_an_option_in_the_lobby_reveals_nothing():
    evening = Evening("mauii")
    evening.act(0, a.Configure({"referee": "guided"}))
    assert evening.view(1).clauses == ()
    evening.act(0, a.Start())
    assert len(evening.view(1).clauses) == 17


def test_hands_lie_face_down_until_picked_up():
    evening = Evening("mao")
    evening.act(0, a.Start())
    evening.act(0, a.MoveOn())
    assert [evening.view(seat).round.hand for seat in (0, 1)] == [None, None]
    evening.act(1, a.Touch())
    assert len(evening.view(1).round.hand) == 8
    evening.act(0, a.Touch())
    evening.act(0, a.Say("point of order"))
    assert [evening.view(seat).round.hand for seat in (0, 1)] == [None, None]


def test_reading_back_uses_only_the_rules_that_the_author_knows():
    secret = "When you play a five, skip the next player."
    evening = Evening("mao", people=3)
    evening.add_rules(secret, author=0, known_by=(0,))
    assert evening.table.desk(0, 0).read_back(secret).reason is not None
    assert evening.table.desk(1, 0).read_back(secret).reason is None


def test_a_guided_table_marks_what_fits_and_asks_for_a_suit():
    evening = Evening("maumau", hand_size=15)
    start_round(evening)
    round = evening.view(1).round
    jacks = [card for card in round.hand if card[0] == "J"]
    assert jacks and round.pile[-1].card[0] != "J"
    assert round.asks == dict.fromkeys(jacks, ("suit",))
    assert set(jacks) < set(round.fits) < set(round.hand)
    assert evening.view(0).round.fits == ()


def test_a_rule_aimed_at_a_hidden_one_reads_back_alike_whether_it_hits_or_not():
    answers = set()
    for secret in ("When you play a five, knock.", "When you play a five, clap."):
        evening = Evening("mao", people=3, open_rules=True)
        evening.add_rules(secret, author=0, known_by=(0,))
        start_round(evening)
        answers.add(evening.table.desk(1, 0).read_back("Nobody has to knock any more."))
    assert [answer.reason for answer in answers] == [None]


def test_without_the_turn_marker_a_secret_skip_or_reverse_does_not_show():
    seen = set()
    for effect in ("skip the next player", "reverse the direction", "take another turn"):
        evening = Evening("mauii", people=4, secret_rules=True, turn_marker=False)
        evening.add_rules(f"When you draw a card, {effect}.", author=0, known_by=(0,))
        start_round(evening)
        evening.act(1, a.Draw())
        live = sent(evening, 2)
        evening.connect(2)
        seen.add((live, sent(evening, 2)))
    assert len(seen) == 1
    evening.act(2, a.Say("point of order"))
    assert evening.view(2).round.turn == 1


def test_bots_play_on_without_the_turn_marker():
    evening = Evening("mauii", people=1, bots=2, turn_marker=False, hand_size=2)
    start_round(evening)
    assert finish_round(evening) in range(3)


def test_undoing_a_foul_shows_nobody_the_cards_that_it_puts_back():
    seen = set()
    for hidden, stock in (("5C 6C", "2S 3S 4S"), ("2S 3S", "5C 6C 4S")):
        evening = Evening("mauii", people=3, referee="players")
        start_round(evening)
        evening.redeal(hands=["3C 4C", "KH 2C", hidden], pile="9D", stock=stock)
        evening.act(1, a.Play("KH"))
        evening.act(0, a.Call(1))
        assert evening.view(0).round.pile[-1].card == "9D"
        live = sent(evening, 0)
        evening.connect(0)
        seen.add((live, sent(evening, 0)))
    assert len(seen) == 1


def test_a_rules_author_alone_has_its_phrases_at_hand():
    evening = Evening("mauii", people=3, secret_rules=True)
    evening.add_rules(
        'When you play a seven, say "a", then "very" once for each card of the same rank directly'
        ' beneath, then "nice day".',
        'When you play a ten, say "John" or "Paul", with no repeats.',
        author=1,
        known_by=(1,),
    )
    start_round(evening)
    assert {"a nice day", "a very very nice day", "John", "Paul"} <= set(evening.view(1).phrases)
    assert evening.view(2).phrases == ()
