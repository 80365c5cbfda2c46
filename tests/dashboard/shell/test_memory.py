import pytest

from solverlib.dashboard.shell.limits import LimitError
from solverlib.dashboard.shell.memory import cache_megabytes


@pytest.mark.parametrize(
    ("settings", "megabytes"),
    [
        ({}, 90),
        ({"MEMORY_MB": "2000"}, 790),
        ({"MEMORY_MB": "100"}, 32),
        # The first is what the released guide told hosts to set.
        ({"LIST_MEMORY_MB": "40"}, 32),
        ({"LIST_MEMORY_MB": "300", "JOB_MEMORY_MB": "22"}, 280),
        ({"ADVICE_MEMORY_MB": "42", "TREE_MEMORY_MB": "42"}, 110),
        ({"LIST_MEMORY_MB": "300", "MEMORY_MB": "600"}, 90),
    ],
)
def test_the_cache_follows_the_budget_or_else_the_released_settings(
    monkeypatch, settings, megabytes
):
    for name, value in settings.items():
        monkeypatch.setenv(f"GUESSLAB_{name}", value)
    assert cache_megabytes() == megabytes


def test_a_released_setting_that_is_no_number_is_named(monkeypatch):
    monkeypatch.setenv("GUESSLAB_JOB_MEMORY_MB", "lots")
    with pytest.raises(LimitError, match="GUESSLAB_JOB_MEMORY_MB"):
        cache_megabytes()
