import pytest


@pytest.fixture(scope="session", autouse=True)
def _home_for_wider_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GUESSLAB_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty GUESSLAB_HOME for one test. Other tests share one that lasts for the run."""
    monkeypatch.setenv("GUESSLAB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def pytest_addoption(parser):
    parser.addoption("--walk-steps", type=int, default=24, help="length of the random walk")
    parser.addoption("--walk-seed", type=int, default=0, help="seed of the random walk")
