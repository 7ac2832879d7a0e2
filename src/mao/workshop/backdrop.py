"""Whatever a rule looks at that an example's cards do not show, in plain words."""

from collections.abc import Iterator

from mao.language import tree as t
from mao.language.clauses import write_clause, write_quantity
from mao.language.limits import is_about_speech, walk
from mao.language.meaning import compile_test, measure
from mao.language.scene import Scene
from mao.model.cards import card_sign
from mao.workshop.narration import counted, heading
from mao.workshop.parts import cards_beneath, counters_in, every, states_in


def backdrop(rule: tuple[t.Sentence, ...], scene: Scene, shown: int) -> str:
    """`shown` is how many cards of the pile are to be seen. Each note follows a comma."""
    notes = (*_cards(rule, scene, shown), *_numbers(rule, scene, shown), *_table(rule, scene))
    return "".join(f", {note}" for note in dict.fromkeys(notes))


def _cards(rule: tuple[t.Sentence, ...], scene: Scene, shown: int) -> Iterator[str]:
    if scene.card is None and shown:
        yield f"with {card_sign(scene.pile[-1].card)} on top"
    for laid in scene.pile[len(scene.pile) - shown :]:
        if laid.follows_as != laid.card:
            yield f"where {card_sign(laid.card)} lies as {card_sign(laid.follows_as)}"
    if scene.pile and any(part.state is None for part in every(t.SameAs, rule)):
        yield f"where the first card was {card_sign(scene.pile[0].follows_as)}"


def _numbers(rule: tuple[t.Sentence, ...], scene: Scene, shown: int) -> Iterator[str]:
    sorts = set(map(type, walk(rule)))
    if scene.card is not None and scene.hand == 0:
        yield "as your last card"
    elif sorts & {t.HandSize, t.BarWin, t.DoubleScore}:
        yield f"{'leaving you' if scene.card else 'holding'} {counted(scene.hand)}"
    is_cut = shown < len(scene.pile) and cards_beneath(rule) > 0
    for part in walk(rule):
        is_unseen = isinstance(
            part, t.SoFar | t.Holding | t.Players | t.Laps | t.Owing | t.HeldBy | t.NameLength
        )
        if isinstance(part, t.Quantity) and (
            is_unseen or (is_cut and isinstance(part, t.InARow | t.Straight | t.Unbroken))
        ):
            name = write_quantity(part, scene.card is not None)
            number = measure(part, scene)
            yield "when there is no such player" if number is None else f"when {name} is {number}"
    for name in counters_in(rule):
        yield f'with "{name}" at {measure(t.Counter(name), scene)}'


def _table(rule: tuple[t.Sentence, ...], scene: Scene) -> Iterator[str]:
    sorts = set(map(type, walk(rule)))
    remembered = {part.state.casefold() for part in every(t.SameAs, rule) if part.state}
    for name in states_in(rule):
        note = scene.note(name)
        card = note.card if note and name in remembered else None
        since = f" (begun by {card_sign(card)})" if card else ""
        yield f'{"during" if note else "outside"} "{name}"{since}'
    for part in walk(rule):
        if isinstance(part, t.YouAre | t.SameAsOwn | t.Newest | t.AfterDraw):
            fact = part if compile_test(part)(scene) else t.Not(part)
            yield f"when {write_clause(fact, scene.card is not None)}"
    if t.Said in sorts and not any(map(is_about_speech, rule)):
        yield f'saying "{scene.words}"' if scene.words else "without a word"
    if t.InTurn in sorts:
        yield "in your turn" if scene.in_turn else "out of turn"
    if t.Challenged in sorts:
        yield "facing a challenge" if scene.challenged else "facing no challenge"
    if t.Going in sorts:
        yield f"while play goes {heading(scene.direction == 1)}"
    if t.InPointOfOrder in sorts:
        yield f"{'inside' if scene.in_point_of_order else 'outside'} a point of order"
