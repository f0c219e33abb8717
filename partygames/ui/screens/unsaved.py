"""What is asked of somebody who quits while the game cannot be saved."""

import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path

from partygames.core.errors import PlayerError
from partygames.core.translation import marked, tr
from partygames.store.database import Database
from partygames.ui.screens.dialogs import Item, Menu, Prompt

_LONGEST_PATH = 1000
_WHERE = marked("In which folder? A USB stick will do.")


class UnsavedMenu(Menu):
    def __init__(self, database: Database, leave: Callable[[str], object]) -> None:
        """`leave` takes what to print afterwards."""
        self._database, self._leave = database, leave
        cause = tr(database.failure or marked("the saved data is from a newer release"))
        items = [
            Item(tr("Play on"), lambda: None),
            Item(tr("Save in another folder, and quit"), self._ask_where),
            Item(tr("Quit, and lose what is not saved"), partial(leave, "")),
        ]
        super().__init__(tr("NOT SAVED: {cause}. Quit anyway?", cause=cause), items)

    def _ask_where(self) -> None:
        self.app.push_screen(Prompt(tr(_WHERE), _LONGEST_PATH, self._save_in, "~/partygames-saved"))

    def _save_in(self, typed: str) -> str | None:
        try:
            folder = Path(typed.strip("'\"")).expanduser().resolve()
            self._database.save_copy(folder)
        except (PlayerError, RuntimeError) as error:  # The second is for a `~name` of nobody's.
            return f"{error} {tr(_WHERE)}"
        setting = f"PARTYGAMES_HOME={shlex.quote(str(folder))}"
        self._leave(
            tr(
                "Saved in {folder}. To go on, run `partygames resume` with {setting}",
                folder=folder,
                setting=setting,
            )
        )
        return None
