import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps solved tables out of the real cache."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PUSHLUCK_HOME", str(folder))
    return folder
