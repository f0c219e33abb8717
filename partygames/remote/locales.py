"""Which of our languages somebody's system asks for."""

import os
import sys
from collections.abc import Mapping

from partygames.core.translation import ENGLISH, language_of

LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def language_in(variables: Mapping[str, str]) -> str | None:
    """As gettext has it: LANGUAGE lists preferences, then the first other that is set counts."""
    preferred, *others = (variables.get(name, "") for name in LOCALE_VARIABLES)
    names = [*preferred.split(":"), next(filter(None, others), "")]
    return next(filter(None, map(language_of, names)), None)


def system_language() -> str:
    if sys.platform == "win32" and not any(map(os.environ.get, LOCALE_VARIABLES)):
        import ctypes
        import locale

        # `locale.getlocale` would give the regional formats, and by names such as German_Austria.
        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        return language_of(name) or ENGLISH
    return language_in(os.environ) or ENGLISH
