"""Choosing this screen's language, for somebody who may not be able to read the present one."""

from functools import partial

from partygames.core.translation import LANGUAGES, language, tr
from partygames.ui.screens.dialogs import Item, Menu
from partygames.ui.session import Session
from partygames.ui.text import can_show

_SIGNS = {"en": "Language", "ru": "Язык", "zh": "语言"}  # One for each script.


def language_sign(session: Session) -> str:
    """What leads to the list."""
    signs = (sign for code, sign in _SIGNS.items() if can_show(code, session.ascii_only))
    return " · ".join(dict.fromkeys([tr("Language"), *signs]))


class LanguageMenu(Menu):
    def __init__(self, session: Session) -> None:
        codes = [code for code in LANGUAGES if can_show(code, session.ascii_only)]
        items = [Item(LANGUAGES[code], partial(session.choose_language, code)) for code in codes]
        super().__init__(language_sign(session), items, codes.index(language()))
