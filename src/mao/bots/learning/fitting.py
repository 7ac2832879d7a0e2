"""Learning what may be laid: bad cards, cards that go on anything, wild cards and jumping in."""

from collections import deque
from random import Random
from typing import Final

from msgspec.structs import replace

from mao.bots.learning.cases import Case
from mao.bots.learning.lessons import PLAYS, Sort
from mao.bots.learning.study import Study
from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.model.cards import PACKS, RANK, RANKS, SUIT, Card

# Holding a card back costs less than a penalty, so it is quick to shun one and slow to trust one.
BAD: Final = Sort("fits", PLAYS, needs_call=True, leeway=(5, 4))
GOOD: Final = Sort("does not fit", PLAYS, leeway=(-1.5, -1.5), sample="misfits")
SAMPLE: Final = 120
_SEEN: Final = t.TakePenalty()  # these lessons have nothing to choose between


class Fitting:
    def __init__(self, study: Study) -> None:
        self.study, self.book, self.knowledge = study, study.book, study.knowledge
        self._wilds: set[Card] = set()
        self._jump: t.JumpIn | None = None
        self._no_twins: set[int] = set()  # ranks that could not jump in
        self._fouls: deque[tuple[Case, Case]] = deque(maxlen=40)  # each with the card it answered

    def clear(self) -> None:
        self._wilds, self._jump, self._no_twins = set(), None, set()

    def foul(self, case: Case) -> None:
        play, study = case.occasion, self.study
        card, answered = play.scene.printed, self.book.case_of(play.answers)
        if card is None:
            return
        if play.seat != play.seating.in_turn:
            if play.is_twin and self._jump:
                self._no_twins.add(RANK[card])
                study.has_changed = True
        elif play.declared is not None:
            if card in self._wilds and play.fits(self.knowledge.laws):
                self._wilds.remove(card)
                study.has_changed = True
        elif not play.fits(self.knowledge.told):
            study.pool("does not fit", case)
            if play.seat == study.outlook.me and (lesson := study.lessons.get(("good card",))):
                lesson.punish(case)
        elif not play.scene.pile[-1].named:
            study.lesson(("bad card",), BAD).note(case, play.seat, "proved", _SEEN)
            top = answered and answered.occasion.scene.card
            if answered and top and RANK[top] != RANK[card]:
                self._fouls.append((case, answered))

    def stood(self, case: Case) -> None:
        """Nobody can call the card any more."""
        play, study, told = case.occasion, self.study, self.knowledge.told
        scene, is_strict = play.scene, study.outlook.is_strict
        if scene.printed is None or not scene.pile:
            return
        if play.jump:
            if play.is_twin and not told.jump_for(scene) and (is_strict or not play.is_turn):
                self._twin_jumped(t.JumpIn(takes_turn=play.is_turn), RANK[scene.printed])
        elif play.declared:
            if is_strict and not told.verdict(replace(scene, card=scene.printed))[0]:
                self.is_wild(scene.printed)
        elif play.seat == play.seating.in_turn and not scene.pile[-1].named:
            if play.fits(told):
                study.pool("fits", case)
            elif play.seat != study.outlook.me or is_strict:
                self._imagine_misfits()
                lesson = study.lesson(("good card",), GOOD)
                lesson.note(case, play.seat, "proved" if is_strict else "hinted", _SEEN)

    def _imagine_misfits(self) -> None:
        """Few people try a card that does not fit, so it pictures what such cards look like."""
        book, told, pack = self.book, self.knowledge.told, PACKS[52]
        if book.pools["misfits"].bit_count() >= SAMPLE:
            return
        plays = [case.occasion for case in book.recent if case.occasion.trigger is t.Plays]
        for play in plays[-SAMPLE // 3 :]:
            for card in Random(book.next).sample(pack, 3):
                scene = replace(play.scene, card=card, printed=card)
                if not told.verdict(scene)[0]:
                    case = book.imagine(Occasion(0, t.Plays, scene, play.seating, play.at))
                    book.pools["misfits"] |= book.bit(case)

    def _twin_jumped(self, jump: t.JumpIn, rank: int) -> None:
        self.study.has_changed |= jump != self._jump or rank in self._no_twins
        self._jump = jump
        self._no_twins.discard(rank)

    def is_wild(self, card: Card) -> None:
        self.study.has_changed |= card not in self._wilds
        self._wilds.add(card)

    def give_way(self) -> None:
        """A card that was bad because it did not answer a challenge is not bad in itself."""
        lessons, book = self.study.lessons, self.book
        challenge, bad = lessons.get(("effect", t.Challenge, 0)), lessons.get(("bad card",))
        if challenge and bad:
            live, cases = challenge.explained(), bad.withdrawn
            for foul, answered in self._fouls:
                cases = (
                    cases | book.bit(foul) if live & book.bit(answered) else cases & ~book.bit(foul)
                )
            bad.withdraw(cases)

    def rules(self, jump_words: str | None) -> list[t.Sentence]:
        rules: list[t.Sentence] = [
            t.Wild(t.Cards((RANK[card],), (suit,)) if (suit := SUIT[card]) else t.Joker())
            for card in sorted(self._wilds)
        ]
        if self._jump and self.knowledge.told.jump_in is None and len(self._no_twins) < 3:
            ranks = tuple(rank for rank in RANKS if rank not in self._no_twins)
            kind = t.Cards(ranks if self._no_twins else ())
            rules.append(replace(self._jump, words=jump_words, kind=kind))
        return rules
