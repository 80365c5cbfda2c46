import textwrap

from streamlit.testing.v1 import AppTest

from solverlib import dashboard


def test_the_page_in_the_docstring_plays_every_answer(tmp_path):
    lines = [line for line in dashboard.__doc__.splitlines() if not line or line.startswith(" ")]
    page = textwrap.dedent("\n".join(lines))
    waits_for_the_job = page.replace('"Playing every answer",', '"Playing", wait=300,')
    (tmp_path / "solve.py").write_text(waits_for_the_job)
    (tmp_path / "app.py").write_text(
        "from pathlib import Path\n"
        "from solverlib.dashboard import navigate\n"
        "navigate(Path(__file__).parent)"
    )
    app = AppTest.from_file(tmp_path / "app.py", default_timeout=300)
    app.query_params["list"] = "wordle-original"
    app.run()
    assert not app.exception
    assert round(float(app.metric[0].value) * 2315) == 8020
