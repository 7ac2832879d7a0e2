import pytest

from tests.support.cases import assert_outcome, load_cases, play_out


@pytest.mark.parametrize(
    ("scenario", "expect"),
    [pytest.param(scenario, expect, id=name) for name, scenario, expect in load_cases()],
)
def test_case(scenario, expect):
    assert_outcome(play_out(**scenario), expect)
