"""The games that go into a new archive. Each is muddled through until it is worth keeping."""

from contextlib import suppress

from mao.games.saved import read_saved
from mao.model import actions as a
from mao.model import events as e
from mao.model.errors import MaoError
from mao.table.claims import Claim
from mao.workshop.gallery import gallery
from tests.support.careful import careful_move, finish_round, play_until, start_round
from tests.support.tables import Evening
from tests.test_simulation import careless_action

MOST_STEPS = 200
OWN_GAME = """\
Title: Kitchen Nines
About: Nines go on anything, and kings are greeted.
hand_size = 3
fresh_packs = yes
Option: wild = nine | rank | The wild rank

Rule: Matching
Any card can be played on a card of the same rank or the same suit.

Rule: Wild
{wild:A} can be played on any card.

Secret rule: Manners
When you play a king, say "good evening".
"""

SCENES = {}


class Unlucky(Exception):
    """This seed does not lead to the scene."""


def scene(make):
    SCENES[make.__name__] = make
    return make


def kinds_in(entries):
    return {type(event) for entry in entries for event in entry.events}


def exhibits(*titles):
    texts = {exhibit.title: exhibit.text for exhibit in gallery()}
    return [texts[title] for title in titles]


def muddle(evening, *kinds, until=lambda state: True, care=0.7):
    """Until events of these kinds have happened, and a round stands as `until` asks."""
    rng = evening.rng
    for _ in range(MOST_STEPS):
        state, roll = evening.state, rng.random()
        if state.phase == "round" and until(state) and kinds_in(evening.entries) >= set(kinds):
            return evening
        seat, move = rng.choice(state.people), careful_move(state, rng)
        with suppress(MaoError):
            if roll < care and move:
                evening.act(*move, id=f"id-{len(evening.entries)}")
            elif roll < care or roll > 0.96:
                evening.wait(rng.choice((2, 9)))
            elif state.phase == "round":
                evening.decide(evening.table.note_typing, seat)
                evening.act(seat, careless_action(state, seat, rng), f"id-{len(evening.entries)}")
    raise Unlucky


def begun(game, people, bots, seed, *rules, **options):
    evening = Evening(game, people, bots, seed, **{"hand_size": 3} | options)
    if rules:
        evening.add_rules(*rules)
    start_round(evening)
    return evening


@scene
def lobby(seed):
    evening = Evening("maumau", 3, 1, seed)
    evening.act(0, a.SetLevel(3, "easy"))
    evening.act(0, a.Lock(True))
    evening.act(0, a.Remove(0))
    evening.disconnect(2)
    number = evening.decide(evening.table.claim, Claim(2, "a hash"))
    evening.act(1, a.HandBack(number, granted=True))
    return evening


@scene
def maumau_finished(seed):
    evening = begun("maumau", 2, 1, seed, rounds=2)
    play_until(evening, lambda: evening.state.phase == "over")
    evening.act(1, a.React("👏"))
    return evening


@scene
def maumau_second_match_with_a_debt(seed):
    evening = begun("maumau", 4, 0, seed, rounds=1, preset="german", hand_size=5)
    finish_round(evening)
    evening.act(0, a.PlayAgain())
    start_round(evening)
    evening.act(0, a.Configure({"turn_seconds": 20}))
    return muddle(evening, e.MayPlayDrawn, e.Restocked, until=lambda s: s.round.debt, care=0.95)


@scene
def mauii_finished_and_revealed(seed):
    evening = begun("mauii", 2, 1, seed)
    finish_round(evening)
    evening.act(0, a.Stop())
    return evening


@scene
def mauii_alone_with_open_duties(seed):
    evening = begun("mauii", 1, 2, seed)
    evening.act(0, a.WriteNotes("Spades? And <b>sevens</b> …"))
    return muddle(evening, e.Met, e.Returned, e.Extended, until=lambda s: s.round.duties)


@scene
def mauii_with_an_uncalled_foul(seed):
    evening = begun("mauii", 3, 0, seed, referee="players", hand_size=5)
    kinds = e.Undone, e.CallJudged, e.AccusationClosed, e.TurnTaken
    return muddle(evening, *kinds, until=lambda s: s.round.fouls, care=0.4)


@scene
def mauii_with_a_stand_in(seed):
    evening = begun("mauii", 2, 1, seed)
    evening.disconnect(1)
    evening.wait(70, until=lambda: evening.state.players[1].stood_in)
    return evening


@scene
def mao_with_rules_being_written(seed):
    evening = Evening("mao", 4, 0, seed, hand_size=3)
    evening.act(0, a.Start())
    for seat, text in enumerate(exhibits("Curtain call", "Lullaby", "Magpie"), 1):
        evening.act(seat, a.Propose(text))
    evening.act(0, a.Approve(1))
    evening.act(0, a.SendBack(2, "Too cruel"))
    return evening


@scene
def mao_in_a_point_of_order(seed):
    evening = begun("mao", 3, 0, seed)
    evening.act(winner := finish_round(evening), a.Propose(*exhibits("Thunderstorm")))
    start_round(evening)
    evening.act(winner, a.WriteNotes("Mine is the storm."))
    kinds = e.Touched, e.OrderEnded, e.MissedChanged
    return muddle(evening, *kinds, until=lambda s: s.round.point_of_order is not None, care=0.5)


@scene
def mao_finished_with_secrets_kept(seed):
    evening = begun("mao", 2, 1, seed, referee="guided")
    finish_round(evening)
    evening.act(0, a.Stop(keep_secrets=True))
    return evening


@scene
def bartok_with_cards_changing_hands(seed):
    rules = exhibits("Magpie", "Carousel", "Birthday", "Litterbug")
    evening = begun("bartok", 3, 0, seed, *rules, hand_size=7)
    kinds = e.TookFromPile, e.HandsMoved, e.Given, e.Discarded
    return muddle(evening, *kinds, until=lambda s: s.round.gifts, care=0.95)


@scene
def bartok_in_a_race(seed):
    fresh = 'When you play a heart, say a word starting with "q", with no repeats.'
    rules = exhibits("Hot potato", "Quick march", "Long shot", "Thunderstorm", "Jackpot")
    evening = begun("bartok", 3, 0, seed, fresh, *rules, hand_size=7)
    kinds = e.HurryChanged, e.MissesChanged, e.Remembered, e.Scored, e.WordsUsed, e.Gestured
    return muddle(evening, *kinds, until=lambda s: s.round.races, care=0.85)


@scene
def bartok_finished_and_then_played_openly(seed):
    evening = Evening("bartok", 2, 0, seed, secret_rules=True)
    ending = "When you play a heart, the round ends and whoever holds the fewest cards wins it."
    evening.add_rules(*exhibits("Promotion"), ending, known_by=(0,))
    start_round(evening)
    finish_round(evening)
    evening.act(0, a.Stop(keep_secrets=True))
    evening.act(0, a.PlayAgain())
    evening.act(0, a.Configure({"secret_rules": False}))
    start_round(evening)
    return muddle(evening, e.Relaid, e.CutShort, e.RulesDeclared)


@scene
def eights_finished(seed):
    evening = begun("eights", 1, 2, seed, target_score=0, rounds=1)
    finish_round(evening)
    return evening


@scene
def eights_after_a_wish(seed):
    evening = begun("eights", 1, 2, seed)
    return muddle(evening, until=lambda s: s.round.pile[-1].named, care=0.95)


@scene
def puzzle_with_guesses(seed):
    evening = Evening("crack", 1, 0, seed, puzzle="easy")
    start_round(evening)
    finish_round(evening)
    start_round(evening)
    for guess in (evening.state.rules[0].text, "queens: say hail", "on a two, knock"):
        evening.act(0, a.MakeGuess(guess))
    evening.act(0, a.StrikeGuess(list(evening.table.chronicle.guesses[0])[-1]))
    return muddle(evening, e.Penalised)


@scene
def own_rulebook_as_somebody_goes_out(seed):
    evening = Evening(read_saved(OWN_GAME, "mao").book, 2, 1, seed)
    evening.add_rules('When you play your last card, say "done".', author=None)
    start_round(evening)
    finish_round(evening)
    return muddle(evening, until=lambda s: s.round.going_out, care=0.9)
