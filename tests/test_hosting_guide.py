import re

from solverlib.paths import ROOT

GUIDE = (ROOT / "docs/hosting.md").read_text("utf-8")
SOURCE = "".join(path.read_text("utf-8") for path in (ROOT / "solverlib").rglob("*.py"))


def test_the_guide_has_a_row_for_each_variable_and_no_other():
    rows = re.findall(r"^\| `(GUESSLAB_\w+)` \|", GUIDE, re.MULTILINE)
    assert set(rows) == set(re.findall(r"GUESSLAB_[A-Z_]+", SOURCE))


def test_the_guide_gives_each_limits_default():
    defaults = re.findall(r'"(GUESSLAB_\w+)",\s+([\d_]+)', SOURCE)
    assert len(defaults) > 10
    for variable, default in defaults:
        assert f"| `{variable}` | {int(default)} |" in GUIDE


def test_the_image_warms_up_as_ci_does():
    (call,) = re.findall(r'RUN python -c "(.*)"', (ROOT / "Dockerfile").read_text("utf-8"))
    assert f"'{call}'" in (ROOT / ".ci/run").read_text("utf-8")
