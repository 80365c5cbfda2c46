"""The dialog that reads a file or pasted words, and shows what it made of them before use."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from solverlib.dashboard.shell.streamlit_internals import UploadedFile, forget_upload
from solverlib.dashboard.shell.text import literal, show_error
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.dashboard.widgets import uploads
from solverlib.errors import GuesslabError
from solverlib.progress import Progress
from solverlib.words import LANGUAGES, Reading, ReadingReport, read_words

_TIMES_OPENED = "upload-dialog-openings"
_SMALL_BYTES = 500_000
_ARCHIVE_MARKS = (b"PK", b"\x1f\x8b")
_ENCODINGS = (
    *("utf-8", "utf-16-le", "utf-16-be"),
    *(f"cp{page}" for page in range(1250, 1258)),
    *("iso8859-2", "iso8859-7", "koi8-r", "mac-roman", "euc-kr", "shift_jis", "gb18030", "big5"),
)
_SHARING_NOTE = (
    "The cleaned list is stored on this server, unlisted. Anyone with the link can use it."
)

_big_reading = threading.Lock()


@dataclass
class _Draft:
    """An open dialog: where its list should go, and its last reading."""

    use: Callable[[str], None] | None = None
    file_id: str | None = None
    request: object = None
    outcome: Reading | str = ""
    columns: list[str] = field(default_factory=list)
    has_names: bool = False


class _ShownProgress(Progress):
    def __init__(self, show: Callable[[float], None]) -> None:
        super().__init__()
        self._show = show

    def report(self, fraction: float, note: str | None = None) -> None:
        self._show(fraction)


def open_upload(use: Callable[[str], None]) -> None:
    """Open the dialog, from a callback. `use` gets the id of the list that the visitor accepts."""
    _draft().use = use
    st.session_state[_TIMES_OPENED] = times_opened() + 1


def times_opened() -> int:
    return int(st.session_state.get(_TIMES_OPENED, 0))


def show_upload_if_open() -> None:
    if _draft().use:
        _dialog()


def show_report(report: ReadingReport) -> None:
    """What was kept, assumed, merged and dropped."""
    source = ", ".join(filter(None, [report.form, report.encoding]))
    words = "word" if report.kept == 1 else "words"
    st.markdown(f"**Kept {report.kept:,} {words}** ({literal(source)}).")
    st.text(f"The list starts: {', '.join(report.preview)}")
    if report.assumptions:
        st.info("  \n".join(map(literal, report.assumptions)), icon=":material/help:")
    for action, tallies in (("Merged", report.merged), ("Dropped", report.dropped)):
        for tally in tallies.values():
            detail = f"({tally.reason}), such as {', '.join(tally.examples)}"
            st.markdown(f"**{action} {tally.number:,}** {literal(detail)}")


def _draft() -> _Draft:
    return for_this_visit("draft", _Draft)


def _close() -> None:
    if file_id := _draft().file_id:
        forget_upload(file_id)
    vars(_draft()).update(vars(_Draft()))


@st.dialog("Use your own list", width="medium", on_dismiss=_close)
def _dialog() -> None:
    draft = _draft()
    source = _ask_for_source()
    if not source or not draft.use:
        return
    draft.file_id = None if isinstance(source, str) else source.file_id
    identity = draft.file_id or str(hash(source))
    accept_place, result_place, options_place = st.container(), st.container(), st.container()
    options = _chosen_options(identity)
    with result_place:
        if draft.request != (identity, options):
            _read(draft, source, identity, options)
        if isinstance(draft.outcome, str):
            show_error(f"{draft.outcome} The list in use has not changed.")
        else:
            show_report(draft.outcome.report)
    with options_place:
        _ask_for_options(draft, identity, is_file=not isinstance(source, str))
    if isinstance(draft.outcome, Reading):
        is_accepted = accept_place.button("Use this list", type="primary", width="stretch")
        accept_place.caption(_SHARING_NOTE)
        if is_accepted:
            draft.use(uploads.keep(draft.outcome))
            _close()
            st.rerun()


def _ask_for_source() -> UploadedFile | str | None:
    way = st.segmented_control(
        "Source", ["File", "Paste"], default="File", required=True, label_visibility="collapsed"
    )
    if way == "Paste":
        pasted = st.text_area("Words, split by lines, commas or spaces", max_chars=5_000_000)
        st.button("Read these words")  # Any click sends the text; a phone has no Ctrl+Enter.
        return pasted.strip()
    return st.file_uploader("Text, CSV, Excel, JSON, source code or Hunspell; also in a gz or zip")


def _chosen_options(identity: str) -> dict[str, Any]:
    defaults = dict.fromkeys(("language", "encoding", "column")) | {
        "fold": True,
        "drop_names": False,
    }
    return {
        name: st.session_state.get(f"{identity}:{name}", each) for name, each in defaults.items()
    }


def _ask_for_options(draft: _Draft, identity: str, *, is_file: bool) -> None:
    def choose(name: str, options: list[str], **more: Any) -> None:
        key = f"{identity}:{name}"
        st.selectbox(name.capitalize(), options, None, key=key, placeholder="Automatic", **more)

    with st.container(horizontal=True):
        codes = sorted(LANGUAGES, key=lambda code: LANGUAGES[code].name)
        choose("language", codes, format_func=lambda code: LANGUAGES[code].name)
        if is_file:
            choose("encoding", list(_ENCODINGS), accept_new_options=True)
        if len(draft.columns) > 1:
            choose("column", draft.columns)
    language = LANGUAGES.get(st.session_state.get(f"{identity}:language") or "")
    if language and language.merges_spellings:
        st.toggle("Fold accents and final forms", True, f"{identity}:fold")
    if draft.has_names:
        st.toggle("Drop capitalised words, as names", key=f"{identity}:drop_names")


def _read(
    draft: _Draft, source: UploadedFile | str, identity: str, options: dict[str, Any]
) -> None:
    is_same_source = isinstance(draft.request, tuple) and draft.request[0] == identity
    if not is_same_source:
        draft.columns, draft.has_names = [], False
    draft.request, draft.outcome = None, ""
    content, name = (source, None) if isinstance(source, str) else (source.getvalue(), source.name)
    place = st.empty()

    def show_progress(fraction: float, note: str = "Reading the list") -> None:
        place.progress(min(fraction, 1.0), note)

    is_big = len(content) > _SMALL_BYTES or content[:2] in _ARCHIVE_MARKS
    try:
        with _turn_to_read(show_progress) if is_big else nullcontext():
            draft.outcome = read_words(
                content, name=name, progress=_ShownProgress(show_progress), **options
            )
    except GuesslabError as error:
        draft.outcome = str(error)
    else:
        report = draft.outcome.report
        draft.has_names |= report.mixed_case
        if not options["column"]:
            draft.columns = [each for each in (report.column, *report.other_columns) if each]
    draft.request = identity, options
    place.empty()


@contextmanager
def _turn_to_read(show_progress: Callable[[float, str], None]) -> Iterator[None]:
    while not _big_reading.acquire(timeout=0.5):
        show_progress(0, "Waiting for another visitor's list to be read")
    try:
        yield
    finally:
        _big_reading.release()
