"""The round as a bot pictures it, and how a rule would see it."""

from collections.abc import Sequence

from mao.bots.knowledge import Knowledge
from mao.bots.recall import Recall
from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.language.laws import Fired
from mao.language.scene import Scene
from mao.language.seating import Seating
from mao.model.cards import Card, Laid


def is_echo(jump: t.JumpIn | None) -> bool:
    """A twin that is not a turn lies just as the card beneath it did."""
    return jump is not None and not jump.takes_turn and jump.condition is None


class Picture:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.me: int | None = None
        self.hand: tuple[Card, ...] = ()  # as the latest view shows it
        self.order: tuple[int, ...] = ()
        self.dealer = 0
        self.names: tuple[str, ...] = ()
        self.pile: tuple[Laid, ...] = ()
        self.held: dict[int, int] = {}
        self.turn = 0
        self.knows_turn = True  # where the table hides it, the turn may be a guess
        self.direction = 1
        self.started = False
        self.live: Occasion | None = None  # the move that the player in turn must answer
        self.is_challenged = False
        self.is_held_up = False  # somebody is going out, or cards are changing hands
        self.hurry: tuple[int, int] | None = None  # when they are too slow, and by which rule
        self.recall = Recall()
        self.is_whole = False  # it has seen all of this round, and nothing surprised it
        self.clock = 0  # the round's, which a point of order stops
        self.stopped_for = 0
        self.stopped_at: int | None = None
        self._serial = 0

    def set_clock(self, now: int) -> None:
        self.clock = (now if self.stopped_at is None else self.stopped_at) - self.stopped_for

    def stop_clock(self, stopped: bool, now: int) -> None:
        if not stopped and self.stopped_at is not None:
            self.stopped_for += now - self.stopped_at
        self.stopped_at = now if stopped else None

    def restart_clock(self, now: int) -> None:
        """After a history, whose times were made up."""
        self.stopped_at, self.hurry = None if self.stopped_at is None else now, None
        self.set_clock(now)

    def neighbour(self, seat: int, steps: int) -> int:
        order = self.order
        return order[(order.index(seat) + steps) % len(order)]

    def scene(
        self, seat: int, words: str = "", printed: Card | None = None, card: Card | None = None
    ) -> Scene:
        """With the card, if there is one, still to be laid."""
        recall, count, in_turn = self.recall, self.held.get(seat, 0), seat == self.turn
        return Scene(
            card,
            printed,
            self.pile,
            count - (card is not None),
            self.direction,
            self.stopped_at is not None,
            recall.played,
            len(self.order),
            max(0, recall.turns),
            recall.notes and tuple(note for note in recall.notes if note.seat in (None, seat)),
            # New cards go to the end, so this leaves out those that are yet to come.
            self.hand[:count] if seat == self.me else None,
            words,
            in_turn,
            in_turn and self.is_challenged,
            seat == recall.laid_top,
            is_newest=seat == self.me and self.hand[:count][-1:] == (printed,),
            seat=seat,
            order=self.order,
            dealer=self.dealer,
            sizes=dict(self.held),
            names=self.names,
            moves=recall.moves,
        )

    def occasion(self, trigger: type[t.Trigger] | None, seat: int, words: str = "") -> Occasion:
        scene = self.scene(seat, words)
        return self._numbered(trigger, scene, Seating.of(scene)._replace(in_turn=self.turn))

    def play(
        self, seat: int, scene: Scene, jump: t.JumpIn | None, pick: int | None = None
    ) -> Occasion:
        scene.card = self.pile[-1].acts_as if is_echo(jump) else scene.card
        is_turn = jump is None or jump.takes_turn
        seating = Seating.of(scene)._replace(in_turn=self.turn, pick=pick, is_turn=is_turn)
        play = self._numbered(t.Plays, scene, seating)
        play.jump = jump
        return play

    def _numbered(
        self, trigger: type[t.Trigger] | None, scene: Scene, seating: Seating
    ) -> Occasion:
        self._serial += 1
        return Occasion(self._serial, trigger, scene, seating, self.clock)

    def happen(self, occasion: Occasion) -> Occasion:
        """It is no mere plan, so the rules remember it."""
        self.recall.follow_up(occasion, self.knowledge.laws, self.pile[-1].follows_as)
        return occasion

    def hear(self, occasion: Occasion) -> Occasion:
        """Words or a gesture, which may take the place of a move."""
        return self.happen(occasion)

    def carry_out(self, given: Sequence[Fired], seating: Seating) -> Occasion:
        """Outcomes that had to wait: for a race to be run, or for a last card to fail."""
        scene = self.scene(seating.you)
        seating = seating._replace(direction=self.direction, in_turn=self.turn, scene=scene)
        occasion = self._numbered(None, scene, seating)
        occasion.given = tuple(given)
        return self.happen(occasion)
