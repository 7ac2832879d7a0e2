"""Acting an example out at a real table, to see whether it tells the truth."""

from msgspec.structs import replace

from mao.engine.decide import act
from mao.engine.penalties import react
from mao.games.setup import make_setup
from mao.language import tree as t
from mao.language.laws import Laws, laws_of
from mao.language.limits import walk
from mao.language.printer import write
from mao.language.vocabulary import their
from mao.model import events as e
from mao.model.actions import Draw, Gesture, Play, Say
from mao.model.cards import EVERY_CARD, PACKS
from mao.model.records import Debt
from mao.model.state import Round
from mao.workshop.consequences import A_RULES_PHRASE
from mao.workshop.outlook import Outlook
from mao.workshop.parts import trigger_of
from mao.workshop.staging import Rehearsal, staged

BARE = replace(make_setup("mao"), clauses=())
KNOCK_ONS = (t.TurnStarts, t.HandChanges, t.IsSkipped, t.IsPenalised, t.FailsToWin, t.Says)

# Each sort of event, and the words of which an example must then use one.
SIGNS = {
    e.Returned: ("does not fit",),
    e.Drew: ("must draw", "must answer", "must discard", "must give"),
    e.TookFromPile: ("from under",),
    e.HandsMoved: ("swap hands", "pass their hand"),
    e.GiftsChanged: ("must give", "must discard"),
    e.Discarded: ("must discard",),
    e.Given: ("must give",),
    e.Scored: ("point",),
    e.CutShort: ("round ends",),
    e.RacesChanged: ("once somebody",),
    e.HurryChanged: ("goes next has",),
    e.Remembered: ("begins", "is over", "goes up", "goes down"),
    e.Penalised: ("penalty", "does not fit", "must declare", "do not win"),
}
# And the other way round, for what an example can promise outright.
PROMISES = {
    ": it does not fit": e.Returned,
    ": it fits": e.Played,
    ": it stands": e.Played,
    "answers the challenge": e.Played,
    ": you must draw one card": e.Drew,
    ": the next player must draw two": e.Drew,
    ": you must say": e.Owed,
    ": you must take a penalty.": e.Penalised,
    ": you get a penalty.": e.Penalised,
    ": the round ends": e.CutShort,
    ": once somebody": e.RacesChanged,
}


def check_against_engine(rule, case):
    """False if the case cannot be told apart from what follows it, or is of no one moment."""
    (_, applies, text), moment = case
    if moment is None or _has_knock_ons(rule, moment.deed):
        return False
    others = _other_rules(rule, moment, needs_a_fit="it fits" not in text)
    events, plain = _events(moment, (*others, write(rule))), _events(moment, others)
    if not applies:
        assert events == plain, text
    elif "no earlier" not in text:
        for event in events:
            if event not in plain:
                _check_is_told(event, text, moment.scene)
    for promise, sort in PROMISES.items():
        assert promise not in text or any(isinstance(one, sort) for one in events), text
    return True


def _check_is_told(event, text, scene):
    match event:
        case e.Owed(duty) if not duty.phrases or not duty.phrases[0].startswith("phrase "):
            asked = duty.gesture or duty.letters or "".join(duty.phrases[:1])
            if duty.gesture and their(asked) in text:
                return
            assert asked in text or "no repeats" in text or " name" in text, (text, event)
        case e.TurnPassed(reversed=True):
            assert "direction" in text or "clockwise" in text, text
        case e.Drew(forced=True) if scene.hand == 0:
            pass  # an empty hand that did not win
        case _ if type(event) in SIGNS:
            assert any(words in text for words in SIGNS[type(event)]), (text, event)


def _has_knock_ons(rule, deed):
    triggers = [trigger_of(sentence) for sentence in t.sentences_in(rule)]
    return any(isinstance(one, KNOCK_ONS) and type(one) is not type(deed) for one in triggers)


def _other_rules(rule, moment, needs_a_fit):
    """Just enough of a game for the moment to come about."""
    deed, scene, _ = moment
    rules = [t.Fit("can") if needs_a_fit else t.Honour("be good")]
    if scene.card and scene.card != Laws((rule,)).acts_as(scene.printed, None):
        rules.append(t.Wild(t.Cards()))
    if scene.card and not scene.in_turn and deed != "jump":
        rules.append(t.JumpIn(None, True, t.Cards(), t.AllOf(())))
    if t.WordOf("phrase") in walk(rule):
        rules.append(t.When(t.RoundStarts(), (t.MustSay(t.Phrases((A_RULES_PHRASE,))),)))
    cue = t.JumpsIn() if deed == "twin" else t.Plays() if scene.card else deed
    for number in range(scene.owing):
        rules.append(t.When(cue, (t.MustSay(t.Phrases((f"phrase {number}",))),)))
    return tuple(map(write, rules))


def _events(moment, added):
    deed, scene, words = moment
    laws, seats = laws_of(added), tuple(range(scene.players))
    step = Rehearsal(staged(Outlook(BARE, added), scene.names[: len(seats)]), laws)
    drawn = scene.held[-1:] if deed == t.Draws() else ()
    hand = scene.held[: len(scene.held) - len(drawn)]
    if scene.card and not scene.is_newest:
        hand = tuple(sorted(hand, key=lambda card: card != scene.printed))
    hands = (hand, *[(PACKS[52] * 3)[: scene.sizes[seat]] for seat in seats[1:]])
    round = Round(seats, hands, drawn + PACKS[52] * 8, scene.pile, 2, 0, int(not scene.in_turn))
    round.started, round.direction, round.played = True, scene.direction, scene.played
    round.turns_passed, round.notes = scene.turns, scene.notes
    round.laid_top = 0 if scene.laid_top else None
    round.point_of_order = 1 if scene.in_point_of_order else None
    if scene.challenged:
        round.debt = Debt(1, () if scene.card and laws.parry_for(scene) else EVERY_CARD, 0)
    step.state.round, step.state.phase, step.state.dealer = round, "round", scene.dealer
    step.look_again()
    round.dealer, round.names, round.moves = scene.dealer, scene.names, scene.moves
    step.hands_noticed = hands
    if scene.card:
        declared = scene.card if scene.card != laws.acts_as(scene.printed, None) else None
        is_wild = laws.is_wild(scene.printed)
        act(step, 0, Play(scene.printed, declared if is_wild else None, None, 1, scene.words))
    elif deed == t.Draws():
        act(step, 0, Draw(scene.words))
    elif isinstance(deed, t.Says | t.Does):
        act(step, 0, Say(words) if words else Gesture(deed.gesture))
    else:
        react(step, type(deed), 0, step.deed("penalty", 0))
    return step.events
