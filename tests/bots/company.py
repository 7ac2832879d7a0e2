"""Tables of bots, and a careless person to seat among them."""

from random import Random

from msgspec.structs import replace

from mao.bots.bot import Bot
from mao.engine.clocks import next_deadline
from mao.engine.decide import decide, let_time_pass
from mao.games.setup import make_setup
from mao.model import actions as a
from mao.model import events as e
from mao.model.cards import PACKS, SUITS
from mao.model.records import AddedRule
from mao.views.noticing import notices_of
from mao.views.seeing import view_of
from mao.workshop.arena import PACE, BotTable, seated
from mao.workshop.commands import parse_command
from mao.workshop.scenario import Scenario, position

KINDS = ("regular", "expert", "regular", "random")
STEPS = 2000  # enough for a clear choice


def bot_table(
    game, options=None, kinds=KINDS, told=None, rules=(), known_by=None, seed=1, pace=PACE, steps=1
):
    """By default everybody is told everything, and an expert tries its options on one deal."""
    setup, seats = make_setup(game, options), range(len(kinds))
    added = [AddedRule(text, known_by=known_by) for text in rules]
    state = seated(setup, len(kinds), seats if told is None else told, added)
    bots = [
        Careless(Random(seed))
        if kind == "careless"
        else Bot(kind, Random(seed * 100 + seat), pace, steps=steps)
        for seat, kind in enumerate(kinds)
    ]
    return BotTable(state, bots, Random(seed))


def penalties(events, seat=None):
    given = [event for event in events if isinstance(event, e.Penalised)]
    return [event.charge.call for event in given if seat in (None, event.seat)]


class Careless:
    """Does anything at any time, except call."""

    WORDS = ("", "", "", "pass", "spade", "same card", "last card", "mao", "what now?", "hi there")

    def __init__(self, rng):
        self.rng, self.view, self.wakes_at = rng, None, None

    def observe(self, view, notices, now):
        self.view = view
        if self.wakes_at is None:
            self.wakes_at = now + self.rng.choice((300, 2000, 4000, 6000, 12_000))

    def take_thought(self):
        return None

    def refused(self, now):
        self.wakes_at = now + 1000

    def act(self, now):
        rng, view, round = self.rng, self.view, self.view.round
        self.wakes_at = None
        words = ", ".join(rng.choices(self.WORDS + view.phrases, k=rng.choice((1, 1, 2))))
        words, roll = words.strip(", "), rng.random()
        if round.point_of_order == view.you and roll < 0.5:
            return a.Resume(round.turn, round.direction)
        if roll < 0.2:
            return a.Say(words or "point of order")
        if roll < 0.25 or not round.hand:
            return rng.choice((a.Touch(), a.Gesture("knock")))
        if roll < 0.4:
            return a.Draw(words)
        top = round.pile[-1].card
        fitting = [card for card in round.hand if card[-1] == top[-1] or card[:-1] == top[:-1]]
        card = rng.choice(fitting if fitting and roll < 0.9 else round.hand)
        declared = rng.choice(PACKS[view.procedure.pack]) if rng.random() < 0.1 else None
        return a.Play(card, declared, rng.choice((None, None, *SUITS)), None, words)


class Position:
    """One bot at a set position, where the other seats are people who do as the test says."""

    def __init__(
        self,
        game,
        hands,
        pile,
        seat,
        kind="regular",
        told=True,
        pace=1000,
        hidden=False,
        from_the_deal=False,
        **scenario,
    ):
        step = position(Scenario(game, hands, pile, **scenario))
        players = list(step.state.players)
        players[seat] = replace(players[seat], bot=True, told=told)
        step.state.players = tuple(players)
        if hidden:
            step.state.rules = tuple(replace(rule, known_by=()) for rule in step.state.rules)
        self.state, self.seat, self.now, self.events = step.state, seat, 0, []
        self.bot = Bot(kind, Random(1), pace, steps=STEPS)
        history = notices_of(step.events * from_the_deal, seat, self.state.setup.settings)
        self.bot.observe(view_of(self.state, seat), history, 0, catching_up=True)

    def take(self, seat, action):
        action = parse_command(action) if isinstance(action, str) else action
        self._show(*decide(self.state, seat, action, self.now, Random(0)))

    def _show(self, events, state):
        self.state = state
        self.events += events
        notices = notices_of(events, self.seat, state.setup.settings)
        self.bot.observe(view_of(state, self.seat), notices, self.now)

    def wait(self, seconds):
        """Let time pass. Gives what the bot did, other than react, and when."""
        until, done = self.now + round(seconds * 1000), []
        while True:
            if thought := self.bot.take_thought():
                self.bot.conclude(thought())
            times = (until, next_deadline(self.state), self.bot.wakes_at)
            self.now = max(self.now, min(time for time in times if time is not None))
            self._show(*let_time_pass(self.state, self.now, Random(0)))
            if self.bot.wakes_at is not None and self.bot.wakes_at <= self.now:
                if (action := self.bot.act(self.now)) is not None:
                    done += [(self.now, action)] * (not isinstance(action, a.React))
                    self.take(self.seat, action)
            elif self.now >= until:
                return done
