import dataclasses
import inspect
import re
import tomllib

import streamlit as st
from streamlit.runtime import Runtime
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import ScriptRunContext

from solverlib.paths import ROOT


def test_the_private_names_are_still_there():
    fields = {each.name for each in dataclasses.fields(ScriptRunContext)}
    assert {"session_id", "is_history_navigation", "uploaded_file_mgr"} <= fields
    assert "fragment_ids_this_run" in fields
    assert list(inspect.signature(Runtime.is_active_session).parameters) == ["self", "session_id"]
    remove_file = inspect.signature(MemoryUploadedFileManager.remove_file)
    assert list(remove_file.parameters) == ["self", "session_id", "file_id"]
    assert st.get_option("global.appTest") in (True, False)


def test_every_option_of_the_config_file_exists():
    config = tomllib.loads((ROOT / ".streamlit/config.toml").read_text("utf-8"))
    for section in config.keys() - {"theme"}:
        for name, value in config[section].items():
            assert type(st.get_option(f"{section}.{name}")) is type(value)


def test_one_module_imports_them():
    private = re.compile(r"^\s*(from streamlit\b|import streamlit\.)", re.MULTILINE)
    files = [*ROOT.glob("pages/*.py"), *ROOT.glob("solverlib/**/*.py")]
    users = [path.name for path in files if private.search(path.read_text("utf-8"))]
    assert users == ["streamlit_internals.py"]
