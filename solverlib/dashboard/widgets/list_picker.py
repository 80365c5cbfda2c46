"""The part of the game picker that chooses lists."""

from dataclasses import dataclass
from typing import NoReturn

import streamlit as st

from solverlib.dashboard.shell import links
from solverlib.dashboard.shell.fields import Field
from solverlib.dashboard.shell.text import literal, show_error
from solverlib.dashboard.widgets import uploads
from solverlib.dashboard.widgets.upload_dialog import open_upload, show_upload_if_open
from solverlib.errors import GuesslabError, InputError
from solverlib.words import BUILTIN_LISTS, Lexicon, builtin_list

NO_LIST = "none"


@dataclass(frozen=True)
class ChosenList:
    """A list by its name or id in the link. `title` may be a user's text."""

    reference: str
    title: str
    lexicon: Lexicon

    @property
    def is_builtin(self) -> bool:
        return self.reference in BUILTIN_LISTS

    @property
    def upload(self) -> uploads.Upload | None:
        """Its report, if this visitor uploaded it."""
        return uploads.own_uploads().get(self.reference)


class ListField(Field[str]):
    """The name of a built-in list or the id of an uploaded one; never a path."""

    def parse(self, text: str) -> str:
        if text in BUILTIN_LISTS or text == self.default or uploads.is_list_id(text):
            return text
        names = ", ".join(BUILTIN_LISTS)
        raise InputError(f"It must be an uploaded list's id, or one of: {names}.")

    def load(self, *, fold: bool) -> ChosenList | None:
        """The chosen list. If it is gone, says so and stops the page."""
        reference = self.get()
        if reference == NO_LIST:
            return None
        if builtin := BUILTIN_LISTS.get(reference):
            return ChosenList(reference, builtin.title, builtin_list(reference, fold=fold))
        try:
            lexicon = uploads.find(reference)
        except GuesslabError as error:
            self._ask_for_the_file(str(error))
        if lexicon is None:
            self._ask_for_the_file(
                "This link names an uploaded list that is not on this server: it was removed, the "
                "disk was wiped, or the link is damaged. Uploading the same file mends the link."
            )
        upload = uploads.own_uploads().get(reference)
        return ChosenList(reference, upload.name if upload else lexicon.name, lexicon)

    def draw(self, label: str, chosen: ChosenList | None, upload_label: str) -> None:
        titles = {NO_LIST: "None"} if self.default == NO_LIST else {}
        own = {list_id: upload.name for list_id, upload in uploads.own_uploads().items()}
        if chosen and not chosen.is_builtin:
            own[chosen.reference] = chosen.title
        titles |= {list_id: f"{name} ({list_id[:4]})" for list_id, name in own.items()}
        titles |= {name: each.title for name, each in BUILTIN_LISTS.items()}
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            self.bind(st.selectbox, label, list(titles), format_func=titles.get)
            self.upload_button(upload_label, f"upload-{self.name}")
        if chosen and not chosen.is_builtin:
            st.caption("Anyone with the link can use this list.")
            if chosen.upload and chosen.upload.is_removable:
                st.button(
                    "Remove it from the server",
                    f"remove-{self.name}",
                    on_click=_remove,
                    args=(chosen.reference,),
                    icon=":material/delete:",
                )

    def upload_button(self, label: str, key: str) -> None:
        st.button(label, key, on_click=open_upload, args=(self.set,), icon=":material/upload:")

    def _ask_for_the_file(self, message: str) -> NoReturn:
        show_error(message)
        with st.container(horizontal=True):
            self.upload_button("Upload it again", "upload-again")
            go_on = links.current_link().go_on_without
            st.button("Go on without it", on_click=go_on, args=(self.name,))
        show_upload_if_open()
        st.stop()


def upload_button(label: str = "Upload your own list") -> None:
    """Opens the game picker's upload dialog from elsewhere on a page."""
    ListField("list", NO_LIST, shared=True).upload_button(label, "upload-from-page")


def warn_if_unstored(*chosen: ChosenList | None) -> None:
    for each in chosen:
        if each and each.upload and each.upload.problem:
            message = f"{each.upload.problem} It works for this visit, but links to it won't last."
            st.warning(literal(message), icon=":material/cloud_off:")


def _remove(list_id: str) -> None:
    try:
        uploads.remove(list_id)
    except GuesslabError as error:
        st.toast(literal(error), icon=":material/error:")
        return
    link = links.current_link()
    for name in ("list", "guesses"):
        if link.get(name) == list_id:
            link.put(name, None)
    st.toast("The list and its results were removed.")
