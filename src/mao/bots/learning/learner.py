"""Sorting what a bot sees into evidence, and telling it what to believe."""

from typing import Final

from mao.bots.knowledge import Knowledge, outcomes_of
from mao.bots.learning.banning import Banning
from mao.bots.learning.cases import Case
from mao.bots.learning.concluding import conclusions, well_formed
from mao.bots.learning.fitting import Fitting
from mao.bots.learning.hearing import DUTY, Hearing
from mao.bots.learning.lessons import AT_THE_TABLE, MOVES, PLAYS, Outlook, Sort
from mao.bots.learning.study import Study
from mao.bots.learning.watching import Watching
from mao.bots.picture import Picture
from mao.bots.sights import Occasion, Sight, Undone
from mao.language import tree as t
from mao.language.meaning import waives
from mao.language.words import Message
from mao.views import notices as n
from mao.views.view import View

MEMORY: Final = {False: 2400, True: 300}  # cases, by whether it is slow
OFFENCE: Final = Sort("offence", MOVES, AT_THE_TABLE, needs_call=True)
NO_WIN: Final = Sort("going out", PLAYS, leeway=(2, 0))

_TRIGGERS: Final = {"play": t.Plays, "draw": t.Draws, "penalty": t.IsPenalised}


class Learner:
    def __init__(self, knowledge: Knowledge, table: Picture, slow: bool = False) -> None:
        """A `slow` one overlooks much, makes less of the rest, and forgets."""
        self.slow = slow
        self.knowledge, self.table = knowledge, table
        self._study = study = Study(knowledge, table)
        self._book = study.book
        self._hearing, self._watching = Hearing(study), Watching(study)
        self._fitting, self._banning = Fitting(study), Banning()
        self._open: list[Case] = []  # they can still earn a penalty
        self._grace = 0
        self._told: tuple[t.Sentence, ...] = ()

    def rules_changed(self) -> None:
        """What it has now been told, it need not guess."""
        study, told = self._study, self.knowledge.told.rules
        news = [rule for rule in told if rule not in self._told]
        self._told = told
        self.close_cases()
        known = [one for one in outcomes_of(news) if isinstance(one, t.Duty | t.Effect)]
        has_fit = any(isinstance(rule, t.Fit) for rule in news)
        for key, lesson in list(study.lessons.items()):
            is_known = any(waives(one, other) for one in known for other in lesson.readings)
            is_known |= has_fit and key[0] in ("bad card", "good card")
            if is_known or (lesson.sort is not DUTY and not self.knowledge.has_gaps):
                study.drop(key)
        if not self.knowledge.has_gaps:
            self._fitting.clear()
        if self.knowledge.is_complete:
            study.lessons.clear()
            self._banning.clear()
        self._book.begin_era()
        self._conclude()

    def close_cases(self, winner: int | None = None) -> None:
        """The round is over, and a silence that was still to be penalised never will be."""
        self._hearing.take_in()
        for case in self._open:
            is_win = case.occasion.seat == winner and case.occasion.goes_out
            self._settle(case, is_cut_short=not is_win)
            if is_win:
                self._study.pool("going out", case)
        self._open = []
        self._watching.interrupt()
        self._hearing.tidy()

    def see(self, sight: Sight, view: View) -> None:
        match sight:
            case Occasion():
                self._read(view)
                self._occasion(sight)
            case Undone(foul):
                self._watching.interrupt()
                if not view.procedure.turn_marker:
                    self._watching.reopen(self._book.case_of(foul.answers))
                if self.knowledge.has_gaps and (case := self._book.case_of(foul)):
                    self._fitting.foul(case)
            case n.SpeechNotice(seat, kind, text) if self.table.stopped_at is None:
                if kind != "emoji":
                    self._speech(seat, *((text, ()) if kind == "words" else ("", (text,))))
            case n.PenaltyNotice():
                self._read(view)
                self._penalty(sight, view)
            case n.WinNotice(seat):
                self.close_cases(seat)
            case n.DealNotice():
                self.close_cases()
            case n.RuleNotice():
                self._book.begin_era()
            case n.TurnNotice() | n.DrawNotice() | n.HandsNotice() | n.GiftNotice():
                if self.knowledge.has_gaps:
                    self._watching.see(sight, view)

    def think(self) -> None:
        """Once it has seen all that came of one action, or of a whole history."""
        study = self._study
        self._age(study.clock)
        if any(lesson.is_stale for lesson in study.lessons.values()):
            study.reconsider()
            self._hearing.give_way()
            self._fitting.give_way()
            study.reconsider()
        if study.has_changed:
            self._conclude()

    def _read(self, view: View) -> None:
        study, procedure = self._study, view.procedure
        is_strict, self._grace = (
            procedure.referee != "players",
            round(1000 * procedure.grace_seconds),
        )
        study.outlook = Outlook(view.you, is_strict, self.slow)
        study.wait = 0 if is_strict else round(1000 * procedure.call_seconds)

    def _occasion(self, occasion: Occasion) -> None:
        study, book = self._study, self._book
        if occasion.trigger not in _TRIGGERS.values():
            # Its penalties will name the card that led to it, but teach nothing about that.
            self._hearing.side_duties += occasion.duties(self.knowledge.told, self._grace)
            if occasion.trigger is t.FailsToWin:
                self._failed_to_win(occasion)
            return
        if occasion.trigger is not t.IsPenalised:
            self._age(study.clock)
        if book.next - book.first >= MEMORY[self.slow]:
            study.forget(MEMORY[self.slow] // 3)
        case = book.add(occasion)
        if occasion.taken_back:
            if self.knowledge.has_gaps:
                self._fitting.foul(case)
            return
        self._open.append(case)
        if occasion.words or occasion.gestures:
            self._speech(occasion.seat, occasion.words, occasion.gestures)
        if occasion.trigger is not t.IsPenalised and self.knowledge.has_gaps:
            self._watching.move(case)

    def _speech(self, seat: int, words: str, gestures: tuple[str, ...]) -> None:
        since = self._study.clock - self._grace
        cases = [
            case
            for case in reversed(self._open)
            if case.occasion.at >= since
            and (case.occasion.trigger is not t.IsPenalised or case.occasion.seat == seat)
        ]
        self._hearing.hear(seat, cases, words, gestures)
        if words:
            self._banning.heard(words)

    def _age(self, clock: int) -> None:
        study = self._study
        self._hearing.take_in(clock - study.wait)
        # A player who is typing gets a little longer.
        while self._open and self._open[0].occasion.at + self._grace + study.wait + 500 < clock:
            self._settle(self._open.pop(0), is_cut_short=False)

    def _settle(self, case: Case, is_cut_short: bool) -> None:
        study = self._study
        if case.occasion.taken_back or (is_cut_short and not study.outlook.is_strict):
            return
        card, declared = case.occasion.scene.printed, case.occasion.declared
        # A declaration may have had no force, and then the card was not what it took it for.
        is_plain = not (declared and card) or self.knowledge.laws.is_wild(card)
        if is_plain and not is_cut_short:
            study.pool("duty", case)
        if self.knowledge.has_gaps:
            self._fitting.stood(case)
            if not case.occasion.goes_out:
                study.pool("offence", case)

    def _failed_to_win(self, failure: Occasion) -> None:
        outs = (case for case in reversed(self._book.recent) if case.occasion.goes_out)
        case = next((case for case in outs if not case.occasion.taken_back), None)
        if case is None or case.missed_a_duty or not self.knowledge.has_gaps:
            return
        told = [outcome for _, outcome in case.occasion.fired(self.knowledge.told)]
        if case.occasion.at == failure.at and not {t.BarWin(), t.TakePenalty()} & set(told):
            lesson = self._study.lesson(("no win",), NO_WIN)
            lesson.note(case, failure.seat, "proved", t.BarWin())

    # Penalties

    def _penalty(self, notice: n.PenaltyNotice, view: View) -> None:
        deed, seat, has_gaps = notice.deed, notice.seat, self.knowledge.has_gaps
        if deed.kind == "words":
            self._scolding(notice)
        elif deed.kind == "delay" and has_gaps:
            self._watching.too_slow(view)
        case = self._case_behind(notice)
        if case is None or case.occasion.taken_back:
            return
        is_first = seat not in case.penalised
        case.penalised.add(seat)
        if self._hearing.missed(notice, case):
            case.missed_a_duty = True
        elif not has_gaps or self._is_told_call(notice.call):
            pass
        elif notice.call.startswith("Failure to declare the card") and deed.card:
            self._fitting.is_wild(deed.card)
        elif notice.call.startswith("Failure to pick a player"):
            self._watching.failed_to_pick(case)
        elif is_first or not case.occasion.goes_out:
            self._unnamed(case, notice)

    def _is_told_call(self, call: str) -> bool:
        told = self.knowledge.told
        calls = [told.penalty(rule).call for rule in told.in_force] + ["Failure to play"]
        return any(one and call.startswith(one) for one in calls)

    def _unnamed(self, case: Case, notice: n.PenaltyNotice) -> None:
        """At once, the move was itself the offence. Later, something was left undone."""
        study, move = self._study, case.occasion
        if any(isinstance(one, t.TakePenalty) for _, one in move.fired(self.knowledge.told)):
            return
        self._hearing.unexplained(case, notice.seat)
        is_at_once = study.clock - move.at < (1 if study.outlook.is_strict else self._grace)
        if is_at_once and not move.goes_out and not study.overlooks(case, notice.seat):
            lesson = study.lesson(("offence",), OFFENCE)
            lesson.note(case, notice.seat, "proved", t.TakePenalty())

    def _scolding(self, notice: n.PenaltyNotice) -> None:
        if notice.phrase or notice.gesture or self.table.stopped_at is not None:
            return
        words = notice.deed.words
        self._hearing.scold(notice.deed.seat, words)
        if not self.knowledge.told.bans_broken(Message(words), self.table.scene(notice.seat)):
            self._banning.scolded(notice.call, words)
            self._study.has_changed = True

    def _case_behind(self, notice: n.PenaltyNotice) -> Case | None:
        deed = notice.deed
        for case in reversed(self._book.recent):
            move, scene = case.occasion, case.occasion.scene
            if move.taken_back and (notice.phrase or notice.gesture):
                continue
            if deed.kind == "turn":
                passed = (*case.roles.get("skipped", ()), *case.roles.get("landed", ()))
                # Their turn may have come round again since.
                if deed.seat in passed and move.at + self._grace <= self._study.clock:
                    return case
            elif (move.seat, scene.hand) != (deed.seat, deed.left):
                continue
            elif deed.kind == "hand":
                if deed.beneath[-1:] == (scene.printed or scene.pile[-1].card,):
                    return case
            elif (move.trigger, scene.printed) == (_TRIGGERS.get(deed.kind), deed.card) and (
                tuple(laid.card for laid in scene.pile[-1:]) == deed.beneath[-1:]
            ):
                return case
        return None

    # What it all comes to

    def _conclude(self) -> None:
        study, bans = self._study, self._banning.bans()
        study.has_changed = False
        study.is_hushed = any(isinstance(ban.speech, t.Talk) for ban in bans)
        rules = conclusions(study)
        jump = next((rule for rule in rules if _jump_words(rule)), None)
        laying = self._fitting.rules(_jump_words(jump) if jump else None)
        if jump and any(isinstance(rule, t.JumpIn) for rule in laying):
            del rules[jump]
        sure = [rule for rule, is_sure in (*rules.items(), *bans.items()) if is_sure]
        guessed = laying + [
            rule for rule, is_sure in (*rules.items(), *bans.items()) if not is_sure
        ]
        # The later rule wins, and a card that it knows to be bad is bad whatever else it hopes.
        if any(isinstance(rule, t.Fit) and rule.verdict == "can" for rule in guessed):
            guessed += [
                rule for rule in rules if isinstance(rule, t.Fit) and rule.verdict == "cannot"
            ]
        self.knowledge.believe(well_formed(sure), well_formed(guessed))


def _jump_words(rule: t.Sentence) -> str | None:
    """The words, if it only asks for some from whoever jumps in."""
    match rule:
        case t.When(t.JumpsIn(), (t.MustSay(t.Phrases((text,)), "you", 1),), None):
            return text
    return None
