import pytest

from sabichao_adapters.chat.tone import tone_of
from sabichao_core.table.match import Tone
from tests.fakes.account import questions_of


@pytest.mark.parametrize(
    ("language", "text", "tone"),
    [
        *(
            ("pt", text, Tone.SMALL_TALK)
            for text in ("PERA AÍÍÍ", "hahaha", "rsrs 😂", "hmmm", "oi gente, boa noite", "...")
        ),
        *(("pt", text, Tone.SHRUG) for text in ("sei lá kkk", "ih, não lembro mesmo", "nao faço ideia")),
        *(("pt", text, Tone.ANSWER) for text in ("K", "sim", "não", "+", "peraí, Nilo", "kkk Bahia", "gente", "1822")),
        *(
            ("pt", text, Tone.SMALL_TALK)
            for text in ("como é que joga?", "gente, como se joga isso", "é pra escrever aqui?", "e agora, o que faço?")
        ),
        ("en", "so how do I play this?", Tone.SMALL_TALK),
        ("pt", "será o Nilo?", Tone.QUESTION),
        ("en", "hang on guys lol", Tone.SMALL_TALK),
        ("en", "no idea, sorry", Tone.SHRUG),
        ("en", "Hello Kitty", Tone.ANSWER),
    ],
)
def test_only_text_that_is_wholly_small_talk_is_taken_for_it(language, text, tone):
    assert tone_of(text, language) is tone


def test_hardly_any_real_attempt_looks_like_small_talk():
    """A right one counts anyway. A wrong one would earn another try."""
    attempts = [text for question in questions_of("master") for text in (question.answer, *question.wrong)]
    mistaken = [text for text in attempts if tone_of(text, "pt") in (Tone.SMALL_TALK, Tone.SHRUG)]
    assert len(mistaken) < len(attempts) / 1000, mistaken
