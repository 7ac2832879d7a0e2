"""Working out untold rules from what the table shows.

Each thing that might be a rule (a phrase, a gesture, a bad card) is a lesson. A penalty proves it
for one occasion, an unpunished silence counts against it, and `cues.explain` says when it applies.
"""

import re
from collections import deque
from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from mao.bots.cues import CUES, cues_in
from mao.bots.knowledge import Knowledge, outcomes_of
from mao.bots.lessons import Case, Lesson, Said, Topic, Weight, is_same_rank, subject, words_meant
from mao.bots.picture import Picture
from mao.bots.sights import Occasion, Sight, Undone
from mao.language import tree as t
from mao.language.meaning import phrases_for
from mao.language.vocabulary import GESTURES
from mao.language.words import Message, words_of
from mao.model.cards import RANK, SUIT, Card
from mao.model.records import Duty
from mao.views import notices as n
from mao.views.view import View

MEMORY: Final = 600  # occasions
MOST_LESSONS: Final = 120

_FAILURE: Final = re.compile(
    r'Failure to (?:say "(?P<words>.+)"|(?P<deed>.+?))'
    r"(?P<times> twice| (?P<count>\d+) times)?(?:\. New rule)?"
)
_ROLES: Final[tuple[t.Who, ...]] = ("you", "next", "previous", "others")  # narrowest first
_TRIGGERS: Final = {"play": t.Plays, "draw": t.Draws, "penalty": t.IsPenalised}


class Learner:
    def __init__(self, knowledge: Knowledge, table: Picture, slow: bool = False) -> None:
        """A `slow` one overlooks every other penalty."""
        self.knowledge, self.table = knowledge, table
        self.slow = slow
        self._cases: list[Case] = []
        self._settled = 0  # cases before this can earn no more penalties
        self._since = 0  # cases before this were played under other rules
        self._held = [0] * len(CUES)
        self._indexed = 0
        self._lessons: dict[Topic, Lesson] = {}
        self._wilds: set[Card] = set()
        self._jump_in: t.JumpIn | None = None
        self._side_duties: deque[Duty] = deque(maxlen=60)  # under other triggers
        self._gestures_seen: set[str] = set()
        self._me: int | None = None
        self._is_strict = True  # every offence is penalised

    def rules_changed(self) -> None:
        """What it has now been told, it need not guess."""
        told, complete = self.knowledge.told, not self.knowledge.has_gaps
        known = [subject(outcome) for outcome in outcomes_of(told.rules)]
        self._lessons = {
            topic: lesson
            for topic, lesson in self._lessons.items()
            if lesson.findings
            and subject(topic) not in known
            and not (complete and isinstance(topic, str))
        }
        if complete:
            self._wilds, self._jump_in = set(), None
        self.close_cases()
        self._since = len(self._cases)
        self._conclude()

    def close_cases(self, winner: int | None = None) -> None:
        for case in self._cases[self._settled :]:
            case.cut_short = case.occasion.seat != winner or case.occasion.scene.hand > 0
        self._settle(len(self._cases))

    def see(self, sight: Sight, view: View) -> None:
        self._me, self._is_strict = view.you, view.procedure.referee != "players"
        procedure, at = view.procedure, self._settled
        wait = procedure.grace_seconds + (0 if self._is_strict else procedure.call_seconds)
        while (
            at < len(self._cases)
            and self._cases[at].occasion.at + 1000 * wait + 500 < self.table.clock
        ):
            at += 1
        match sight:
            case Occasion() if sight.trigger in _TRIGGERS.values():
                self._occasion(sight)
            case Occasion():
                # Its penalties will name the card that led to it, but teach nothing about that.
                self._side_duties += sight.duties(self.knowledge.told)
            case Undone(foul):
                self._foul(foul)
            case n.SpeechNotice(seat, "words" | "gesture" as kind, text):
                self._gestures_seen.update([text] * (kind == "gesture"))
                for case in self._cases[self._settled :]:
                    case.said.append(Said(seat, text, case is self._cases[-1]))
            case n.PenaltyNotice():
                self._penalty(sight)
                return  # it may have fallen due together with others, which come next
            case n.WinNotice(seat):
                self.close_cases(seat)
            case n.DealNotice():
                self.close_cases()
        if isinstance(sight, Occasion) and sight.trigger is not t.IsPenalised:
            self._settle(max(at, self._settled))

    # What a sight shows at once

    def _occasion(self, occasion: Occasion) -> None:
        roles = {who: tuple(occasion.seating.seats(who)) for who in _ROLES}
        case = Case(occasion, roles)
        case.said += [
            Said(occasion.seat, text, True) for text in (occasion.words, *occasion.gestures) if text
        ]
        self._gestures_seen.update(occasion.gestures)
        self._cases.append(case)
        if not self.knowledge.has_gaps:
            return
        if occasion.taken_back:
            self._foul(occasion)
        elif occasion.trigger is t.Draws and occasion.drawn > 1:
            self._challenged(occasion)
        elif occasion.is_turn and (answered := self._case_of(occasion.answers)) is not None:
            self._cases[answered].answer = occasion

    def _foul(self, play: Occasion) -> None:
        card = play.scene.printed
        if play.seat != play.seating.in_turn:
            if play.is_twin:
                self._jump_in = None
        elif play.fits(self.knowledge.told):
            if play.declared is not None and card in self._wilds:
                self._wilds.remove(card)
            elif play.answers and not is_same_rank(play.answers, play):
                self._challenged(play)
        self._conclude()

    def _challenged(self, answer: Occasion) -> None:
        at, told = self._case_of(answer.answers), self.knowledge.told
        if at is not None and self._cases[at].occasion.leaves(told) is None:
            self._prove("challenge", at)

    def _penalty(self, notice: n.PenaltyNotice) -> None:
        deed = notice.deed
        if deed.kind == "words":
            for case in self._cases[self._settled :]:
                case.scolded.add((notice.seat, deed.words))
            return
        failure = _FAILURE.fullmatch(notice.call)
        if failure is None or (at := self._case_behind(notice)) is None:
            return
        case, scene = self._cases[at], self._cases[at].occasion.scene
        words, what = failure["words"], failure["deed"]
        if what == "declare the card" and scene.printed and self.knowledge.has_gaps:
            self._wilds.add(scene.printed)
            self._conclude()
        elif what == "pick a player" and self.knowledge.has_gaps:
            self._prove("pick", at)
        elif not self._was_told(case.occasion, notice.seat, words or what):
            times = int(failure["count"] or (2 if failure["times"] else 1))
            who = case.role_of(notice.seat)
            if words:
                self._prove(t.MustSay(words_meant(words, scene), who, times), at)
            elif what.split()[0] in GESTURES or what in self._gestures_seen:
                self._prove(t.MustDo(what, who, times), at)

    def _case_behind(self, notice: n.PenaltyNotice) -> int | None:
        deed, found = notice.deed, None
        if deed.kind == "hand" and deed.beneath:
            # A hand's new size is put down to the card that was played from it.
            deed = replace(deed, kind="play", card=deed.beneath[-1], beneath=deed.beneath[:-1])
        for at in range(max(0, self._settled - 8), len(self._cases)):
            occasion = self._cases[at].occasion
            scene = occasion.scene
            seen = (occasion.trigger, occasion.seat, scene.printed, scene.hand)
            if seen == (_TRIGGERS.get(deed.kind), deed.seat, deed.card, deed.left):
                top = tuple(laid.card for laid in scene.pile[-1:])
                found = at if top == deed.beneath[-1:] and not occasion.taken_back else found
        return found

    def _case_of(self, occasion: Occasion | None) -> int | None:
        recent = range(len(self._cases) - 1, max(-1, len(self._cases) - 30), -1)
        return next((at for at in recent if self._cases[at].occasion is occasion), None)

    def _was_told(self, occasion: Occasion, seat: int, text: str) -> bool:
        if self._is_unseen(occasion):
            return True
        duties = [*occasion.duties(self.knowledge.told), *self._side_duties]
        return any(d.seat == seat and text in (*d.phrases, d.gesture) for d in duties)

    def _is_unseen(self, occasion: Occasion) -> bool:
        """A rule that it was told may have asked for anything, on account of that player's hand."""
        return self.knowledge.looks_at_hands and occasion.seat != self._me

    def _prove(self, topic: Topic, at: int) -> None:
        if self.slow and self._cases[at].occasion.serial % 2:
            return
        self._lesson(topic).note(at, "proved", self._held)
        self._study()

    def _lesson(self, topic: Topic) -> Lesson:
        if isinstance(topic, t.MustSay) and isinstance(topic.words, t.Phrases):
            # A phrase that was heard and the same one in a penalty's spelling are one lesson.
            spelt, heard = topic, t.MustSay(t.Phrases((" ".join(words_of(topic.words.texts[0])),)))
            if spelt != heard and spelt.who == "you":
                self._lessons.pop(heard, None)
        if topic not in self._lessons:
            if len(self._lessons) >= MOST_LESSONS:
                del self._lessons[min(self._lessons, key=lambda t: self._lessons[t].proved)]
            self._lessons[topic] = Lesson(topic, self._since)
        return self._lessons[topic]

    # What a case shows once it can earn no more penalties

    def _settle(self, upto: int) -> None:
        if upto == self._settled:
            return
        for case in self._cases[self._settled : upto] if self.knowledge.has_gaps else ():
            self._take_hints(case)
        self._settled = upto
        self._study()
        if len(self._cases) > MEMORY and self._settled > MEMORY // 2:
            self._forget(MEMORY // 3)

    def _take_hints(self, case: Case) -> None:
        play, scene = case.occasion, case.occasion.scene
        if case.is_play_in_turn and play.fits(self.knowledge.told) == play.taken_back:
            self._lesson("bad card" if play.taken_back else "good card")
        if play.taken_back or play.seat == self._me:
            return
        before = self._jump_in, len(self._wilds)
        is_news = play.jump and play.is_twin and not self.knowledge.told.jump_for(scene)
        if is_news and not case.cut_short and (self._is_strict or not play.is_turn):
            self._jump_in = t.JumpIn(takes_turn=play.is_turn)
        if scene.printed and play.declared and scene.pile and play.is_turn:
            as_itself = replace(scene, card=scene.printed)
            if self._is_strict and not self.knowledge.told.verdict(as_itself)[0]:
                self._wilds.add(scene.printed)
        if before != (self._jump_in, len(self._wilds)):
            self._conclude()
        if (play.seat, play.words) not in case.scolded:
            for text in self._new_phrases(play):
                self._lesson(t.MustSay(words_meant(text, scene)))
        for name in play.gestures:
            if not self._was_told(play, play.seat, name):
                self._lesson(t.MustDo(name))

    def _new_phrases(self, move: Occasion) -> Iterator[str]:
        message = Message(move.words)
        if not move.words or "?" in move.words or message.find(("point of order",)):
            return
        told = self.knowledge.told
        duties = move.duties(told)
        if self._is_unseen(move) or any(duty.place for duty in duties):
            return
        for phrases in [d.phrases for d in duties] + [
            w.texts for w in told.optional_words(move.scene)
        ]:
            while message.take(phrases):
                pass
        for topic in self._lessons:
            if isinstance(topic, t.MustSay) and self._lessons[topic].proved:
                while message.take(phrases_for(topic.words, move.scene)):
                    pass
        yield from (
            " ".join(message.words[at] for at in span)
            for span in message.spare_spans()
            if len(span) <= 6
        )

    def _study(self) -> None:
        if not self._lessons:
            return
        for at in range(self._indexed, len(self._cases)):
            for cue in cues_in(self._cases[at].occasion):
                self._held[cue] |= 1 << at
        self._indexed, changed = len(self._cases), False
        for lesson in self._lessons.values():
            for at in range(lesson.read_to, self._settled):
                lesson.note(at, self._weigh(lesson, self._cases[at]), self._held)
            lesson.read_to = max(lesson.read_to, self._settled)
            changed |= lesson.reconsider(self._held)
        if changed:
            self._conclude()

    def _weigh(self, lesson: Lesson, case: Case) -> Weight | None:
        topic, move = lesson.topic, case.occasion
        # Where the players give the penalties, an offence may simply have gone uncalled.
        denied: Weight = "against" if self._is_strict else "doubted"
        if topic in ("bad card", "good card"):
            if not case.is_play_in_turn or move.declared or move.debt(self.knowledge.laws):
                return None
            if move.taken_back != (topic == "bad card"):
                return denied
            is_news = move.fits(self.knowledge.told) == move.taken_back
            return "hinted" if is_news and (move.taken_back or self._is_strict) else None
        if move.taken_back or case.cut_short:
            return None
        if isinstance(topic, str):
            return denied if case.belies(topic) else None
        weight: Weight | None = None
        for seat in case.roles[topic.who]:
            said = [one for one in case.said if one.seat == seat and lesson.is_in(one.text, case)]
            if not said:
                return denied  # one who was penalised kept silent too, but a proof outweighs this
            for one in said:
                if (seat, one.text) in case.scolded:
                    return "doubted" if self._is_weakest(lesson, one.text, case) else None
                if one.is_prompt and seat != self._me:
                    weight = "hinted"
        return weight

    def _is_weakest(self, lesson: Lesson, text: str, case: Case) -> bool:
        """Of several phrases that were together penalised as talk, that one gets the blame."""
        return not any(
            other.support < lesson.support
            and subject(other.topic) != subject(lesson.topic)
            and other.is_in(text, case)
            for other in self._lessons.values()
        )

    def _forget(self, oldest: int) -> None:
        del self._cases[:oldest]
        self._held = [bits >> oldest for bits in self._held]
        self._settled -= oldest
        self._since, self._indexed = max(0, self._since - oldest), max(0, self._indexed - oldest)
        for lesson in self._lessons.values():
            lesson.forget(oldest)
            lesson.read_to = max(0, lesson.read_to - oldest)

    def _conclude(self) -> None:
        sure: list[t.Rule] = []
        guessed: list[t.Rule] = [
            t.Wild(t.Cards((RANK[card],), (suit,)) if (suit := SUIT[card]) else t.Joker())
            for card in sorted(self._wilds)
        ]
        if self._jump_in and self.knowledge.told.jump_in is None:
            guessed.append(self._jump_in)
        for lesson in self._lessons.values():
            for cue, is_sure in lesson.findings:
                (sure if is_sure else guessed).append(lesson.rule(cue))
        self.knowledge.believe(tuple(sure), tuple(guessed))
