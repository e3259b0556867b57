"""Internal. The hooks in which a variant of Relâmpago may differ, with the usual game's answers to them."""

from sabichao_core.cards import Question
from sabichao_core.games.quiz import difficulty, questions
from sabichao_core.games.relampago import options
from sabichao_core.games.relampago.state import Answer, State, current
from sabichao_core.table.game import Game
from sabichao_core.table.step import Step
from sabichao_core.table.timing import duration

FOR_A_RIGHT_ANSWER, FOR_BEING_FIRST = 2, 1
AT_ONCE, AT_THE_LAST_MOMENT = 1000, 500  # With `pontos=rapidez`.


class Variant(Game[State]):
    def draw_question(self, step: Step[State]) -> Question | None:
        """With none the match ends."""
        subjects = options.subjects(step.options, step.match.deck)
        return next(iter(step.draw(among=subjects, difficulty=difficulty.level(step.options))), None)

    def points(self, step: Step[State], answer: Answer, place: int) -> int:
        """For a right answer. The quickest has place 0."""
        if step.options["pontos"] == options.BY_SPEED:
            used = answer.seconds / duration(step.match, questions.answer_time(current(step).question))
            return round(AT_ONCE - (AT_ONCE - AT_THE_LAST_MOMENT) * min(max(used, 0), 1))
        return FOR_A_RIGHT_ANSWER + (FOR_BEING_FIRST if place == 0 else 0)

    def is_over(self, step: Step[State]) -> bool:
        """Asked after each question. Those with most points then win."""
        return step.match.round >= step.options.number("rodadas")


def variant_of(step: Step[State]) -> Variant:
    assert isinstance(step.game, Variant)
    return step.game
