"""Putting duties into words, and finding a word where the rule leaves it to the player."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from random import Random
from typing import Final

from mao.bots.knowledge import Knowledge
from mao.language.asking import gist, left_to_player
from mao.language.words import Message
from mao.model.actions import MAX_SPEECH
from mao.model.records import Duty

MOST_GESTURES: Final = 12  # with one move

_WORDS = """acorn almond anchor apple apricot arrow attic badger bamboo banana banjo barrel basket
beetle bicycle blanket bonfire bridge bucket butter cabbage cactus camel candle canoe carpet castle
cherry chimney cobweb comet compass cricket daisy desert dolphin donkey dragon drizzle drum
dumpling eagle echo elbow elephant ember engine envelope falcon feather fiddle flamingo forest
fountain fox garden garlic ginger giraffe glacier goose grape guitar hammer harbour hedgehog helmet
honey horizon hutch iceberg igloo ink insect island ivory ivy jacket jam jasmine jelly jigsaw
juggler jungle kangaroo kayak kettle kitten kiwi koala ladder lantern lemon library lighthouse
lizard lobster magnet mango marble meadow mitten monkey mountain muffin napkin needle nest noodle
notebook nutmeg oak ocean octopus olive onion orchard otter oyster paddle parrot peach pebble
pencil penguin pickle pillow potato pudding pumpkin quail quarry quartz quiche quill quilt rabbit
radish rainbow ribbon river robot rocket saddle sandwich shadow spinach squirrel station sunflower
swing teapot thimble thunder tiger toffee tomato trumpet tulip turnip ukulele umbrella unicorn urn
utensil valley vanilla velvet village violin volcano waffle wagon walnut walrus whistle window
wizard xylophone yacht yak yarn yeti yoghurt zebra zenith zeppelin zigzag zipper"""
WORDS: Final = tuple(_WORDS.split())


class Wording:
    def __init__(self, knowledge: Knowledge, rng: Random) -> None:
        self._knowledge = knowledge
        self._words = rng.sample(WORDS, len(WORDS))
        self._heard: dict[str, int] = {}  # when each word and clause was last said, by its gist
        self._messages = 0

    def hear(self, words: str) -> None:
        self._messages += 1
        message = Message(words)
        clauses = (" ".join(message.words[at] for at in span) for span in message.spare_spans())
        self._heard |= dict.fromkeys(map(gist, (words, *message.words, *clauses)), self._messages)

    def words_for(self, duties: Sequence[Duty], first: str = "") -> str:
        """As much as fits in one message."""
        pieces = [first] if first else []
        for duty in sorted(duties, key=lambda duty: duty.ahead_of is None):
            pieces += [self._phrase(duty)] * duty.times if duty.phrases else []
        for duty in left_to_player(duties):
            for _ in range(duty.times):
                pieces.append(self._own_word(duty, pieces))
        while len(", ".join(pieces)) > MAX_SPEECH:
            pieces.pop()
        return ", ".join(pieces)

    def _phrase(self, duty: Duty) -> str:
        if duty.fresh_for is None:
            return duty.phrases[0]
        # If any phrase is still unused, the one heard longest ago is.
        return min(duty.phrases, key=lambda phrase: self._heard.get(gist(phrase), 0))

    def _own_word(self, duty: Duty, said: Sequence[str]) -> str:
        laws = self._knowledge.laws
        taken = [*chain(*laws.phrases), *filter(None, [laws.draw_words])]
        may_repeat = duty.fresh_for is None and duty.letters
        for word in self._candidates(duty):
            is_new = word not in said and (may_repeat or gist(word) not in self._heard)
            if is_new and Message(word).find(taken) is None:
                return word
        return duty.letters or self._words[0]

    def _candidates(self, duty: Duty) -> Iterator[str]:
        """Real words while they last, and then made-up ones."""
        words, letters = self._words, duty.letters.casefold()
        has = Message(" ".join(words)).words_with(letters, duty.place or "inside")
        yield from (words[at] for at in has)
        for word in chain(words if letters else (), map("".join, product(words, words))):
            yield word + letters if duty.place == "end" else letters + word


def gestures_for(duties: Sequence[Duty]) -> tuple[str, ...]:
    names = [duty.gesture for duty in duties if duty.gesture for _ in range(duty.times)]
    return tuple(names[:MOST_GESTURES])
