"""The dialog that reads a file or pasted words, and shows what it made of them before use."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from solverlib.dashboard.shell.streamlit_internals import UploadedFile, forget_upload, without_copy
from solverlib.dashboard.shell.text import literal, show_error
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.dashboard.widgets import uploads
from solverlib.dashboard.widgets.upload_draft import Accepted, Draft, Options, Request
from solverlib.games.loading import list_id
from solverlib.wording import plural
from solverlib.words import (
    BUILTIN_LISTS,
    LANGUAGES,
    Lexicon,
    Reading,
    ReadingReport,
    builtin_list,
    language_for,
)
from solverlib.words.reading.entries import EVERY_WORD

_TIMES_OPENED = "upload-dialog-openings"
_UPLOADER = "upload-dialog-file"
_ENCODINGS = (
    *("utf-8", "utf-16-le", "utf-16-be"),
    *(f"cp{page}" for page in range(1250, 1258)),
    *("iso8859-2", "iso8859-7", "koi8-r", "mac-roman", "euc-kr", "shift_jis", "gb18030", "big5"),
)
_SHARING_NOTE = (
    "The words are stored on this server, unlisted. Anyone with the link can use them, and only "
    "this browser sees their name."
)


def open_upload(request: Request) -> None:
    """Open the dialog, from a callback."""
    _close()
    draft = _draft()
    draft.request = request
    if existing := request.existing:
        rules, draft.name = existing.lexicon.language, existing.title
        draft.options = Options(rules.code, rules.folds, ",".join(rules.tiles))
        draft.is_language_chosen = True
    st.session_state[_TIMES_OPENED] = times_opened() + 1


def times_opened() -> int:
    return int(st.session_state.get(_TIMES_OPENED, 0))


def show_upload_if_open() -> None:
    if request := _draft().request:
        title = "Change the list" if request.existing else "Use your own list"
        st.dialog(title, width="medium", on_dismiss=_close)(_dialog)()


def language_name(code: str) -> str:
    return language_for(code).name if code else "No language"


def show_report(report: ReadingReport) -> None:
    """What was kept, assumed, merged and dropped."""
    source = ", ".join(filter(None, [report.form, report.encoding]))
    counts = "; ".join(f"{n:,} of length {length}" for length, n in report.counts.items())
    st.markdown(f"**Kept {plural(report.kept, 'word')}** ({literal(source)}): {counts}.")
    st.text(f"The list starts: {', '.join(report.preview)}")
    for action, tallies in (("Merged", report.merged), ("Dropped", report.dropped)):
        for reason, number, examples in tallies.values():
            detail = f"({reason}), such as {', '.join(examples)}"
            st.markdown(f"**{action} {number:,}** {literal(detail)}")
    if report.assumptions:
        st.info("  \n".join(map(literal, report.assumptions)), icon=":material/help:")


def _draft() -> Draft:
    return for_this_visit("draft", Draft)


def _close() -> None:
    if isinstance(source := _draft().source, UploadedFile):
        forget_upload(source.file_id)
        st.session_state.pop(_UPLOADER, None)
    vars(_draft()).update(vars(Draft()))


def _dialog() -> None:
    draft = _draft()
    if not (request := draft.request):
        return
    if not request.existing:
        if not (source := _ask_for_source()):
            return
        draft.take(source)
    with st.container():
        draft.read()
    is_fixed = bool(request.existing and request.existing.is_builtin)
    if not is_fixed:
        _ask_for_name_and_language(draft)
    if draft.reading:
        _offer(draft, request, draft.reading)
        if draft.reading.report.form:
            show_report(draft.reading.report)
    else:
        show_error(f"{draft.error} The list in use has not changed.")
    if not is_fixed:
        _ask_for_options(draft, request)


def _ask_for_source() -> UploadedFile | str | None:
    way = st.segmented_control(
        "Source", ["File", "Paste"], default="File", required=True, label_visibility="collapsed"
    )
    if way == "Paste":
        pasted = st.text_area("Words, split by lines, commas or spaces", max_chars=5_000_000)
        st.button("Read these words")  # Any click sends the text; a phone has no Ctrl+Enter.
        return pasted.strip()
    forms = "Text, CSV, Excel, JSON, source code or Hunspell; also in a gz or zip"
    file = st.file_uploader(forms, key=_UPLOADER)
    return file and without_copy(file)


def _bind(draft: Draft, option: str, widget: Callable[..., Any], *args: Any, **more: Any) -> None:
    """Draw an input for one of the draft's options, which a reading may have changed."""
    key = f"upload-{option}-{times_opened()}"
    st.session_state[key] = getattr(draft.options, option)

    def take_change() -> None:
        draft.options = replace(draft.options, **{option: st.session_state[key]})
        draft.is_language_chosen |= option == "language"

    widget(*args, key=key, on_change=take_change, **more)


def _ask_for_name_and_language(draft: Draft) -> None:
    code = draft.options.language or ""
    codes = ["", *sorted({*LANGUAGES, code} - {""}, key=language_name)]
    with st.container(horizontal=True, wrap=False):
        key, most = f"upload-name-{times_opened()}", uploads.MAX_NAME
        st.session_state.setdefault(key, draft.name[:most])
        draft.name = st.text_input("Name", max_chars=most, key=key, placeholder=draft.file_name)
        _bind(draft, "language", st.selectbox, "Language", codes, format_func=language_name)
    if code and not draft.is_language_chosen:
        st.caption(f"{language_name(code)} is a guess from the words. Change it if it is wrong.")


def _ask_for_options(draft: Draft, request: Request) -> None:
    options = draft.options
    if not request.existing:
        columns = list(dict.fromkeys([*draft.columns[:500], options.column, EVERY_WORD]))
        shown, automatic = (
            list(filter(None, columns)),
            draft.reading and draft.reading.report.column,
        )
        _bind(
            draft,
            "column",
            st.selectbox,
            "Column",
            shown,
            None,
            placeholder=automatic or "Automatic",
        )
    if draft.has_names:
        _bind(draft, "drop_names", st.toggle, "Drop capitalised words, as names")
    with st.expander("Tiles and spelling" if request.existing else "Tiles, spelling and encoding"):
        language = language_for(options.language)
        if language.has_optional_rules:
            label = f"Play by {language.name} rules for accents, signs and letter groups"
            _bind(draft, "fold", st.toggle, label)
        about = "Such as ll, dd, ch or a hyphen. For the letters of Korean syllables, type jamo."
        _bind(draft, "tiles", st.text_input, "Letter groups and signs that are one tile each")
        st.caption(about)
        if isinstance(draft.source, UploadedFile):
            encodings = list(filter(None, dict.fromkeys([*_ENCODINGS, options.encoding])))
            more = {"placeholder": "Automatic", "accept_new_options": True}
            _bind(draft, "encoding", st.selectbox, "Encoding", encodings, None, **more)


def _offer(draft: Draft, request: Request, reading: Reading) -> None:
    """The length and the guesses to play the list with, and the button that uses it."""
    lexicon, existing = reading.lexicon, request.existing
    if request.lost_id == list_id(lexicon):
        st.success("This is the list that the link names.", icon=":material/link:")
    elif request.lost_id:
        st.warning("These are not the words that the link names, in any language.")
    length = _ask_for_length(lexicon, request) if request.length else None
    is_ready = length is not None or not request.length
    if (pair := draft.answers_and_guesses) and not (draft.options.column or request.lost_id):
        label = f"Play {pair[0]}" + f", and add {pair[1]} as guesses" * request.offers_guesses
        _bind(draft, "plays_answers", st.checkbox, literal(label))
    guesses = ""
    if request.offers_guesses and length and not draft.guesses:
        own = uploads.own_uploads().get(existing.reference) if existing else None
        guesses = _ask_for_dictionary(lexicon, length, own.guesses if own else "")
    is_accepted = st.button("Use this list", type="primary", width="stretch", disabled=not is_ready)
    if not existing:
        st.caption(_SHARING_NOTE)
    if is_accepted and is_ready:
        name = draft.name.strip() or draft.file_name
        if draft.guesses:
            guesses = draft.keep(draft.guesses, f"{name}: guesses")
        is_untouched = existing and lexicon is existing.lexicon and name == existing.title
        if existing and is_untouched and existing.reference not in uploads.own_uploads():
            reference = existing.reference
        else:
            reference = draft.keep(reading, name, guesses)
        request.use(Accepted(reference, length, guesses))
        _close()
        st.rerun()


def _ask_for_length(lexicon: Lexicon, request: Request) -> int | None:
    """The length in play if the list has it. Otherwise nothing changes until another is picked."""
    counts = lexicon.counts
    lengths = [length for length in counts if length in request.lengths]
    if request.length in lengths:
        return request.length
    has = f"This list has no word of length {request.length}, which is the length in play."
    if not lengths:
        usable = ", ".join(map(str, request.lengths))
        if isinstance(request.lengths, range):
            usable = f"from {request.lengths[0]} to {request.lengths[-1]}"
        own = ", ".join(map(str, counts))
        st.warning(f"{has} Its lengths are {own}, and this game can be played at {usable}.")
        return None
    st.warning(f"{has} The list and the board in use stay until you pick another.")
    labels = {length: f"{length} ({plural(counts[length], 'word')})" for length in lengths}
    return st.pills("Length to play", lengths, format_func=labels.__getitem__)


def _ask_for_dictionary(lexicon: Lexicon, length: int, paired: str) -> str:
    """Offer the language's largest built-in list of this length as the legal guesses."""
    if paired and paired not in BUILTIN_LISTS:
        return paired
    sizes = {
        name: builtin_list(name).counts.get(length, 0)
        for name, each in BUILTIN_LISTS.items()
        if each.language == lexicon.language.code and name != "webster"
    }
    name = max(sizes, key=sizes.__getitem__, default="")
    if not name or sizes[name] <= lexicon.counts[length]:
        return ""
    label = f"Also allow {sizes[name]:,} {lexicon.language.name} words as guesses"
    about = "They come from a built-in list. The answers stay your own words."
    return name if st.checkbox(label, bool(paired), help=about) else ""
