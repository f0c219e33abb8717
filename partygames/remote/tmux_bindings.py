"""A user's own tmux key bindings, as commands that make them again exactly.

`list-keys` prints something close to such commands. What is here makes up the difference.
"""

import re
from typing import NamedTuple

from partygames.remote.tmux import tmux

# tmux 3.7 sends a list of one line to the status line, so two unused keys lengthen every list.
_FILLERS = ("User998", "User999")
_WORD = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'|(?:\\.|[^ \\])+""")
_COMMAND_NAME = re.compile(r"[a-z]+(-[a-z]+)+")


class Binding(NamedTuple):
    key: str
    commands: str
    repeats: bool
    note: str

    def as_command(self) -> str:
        words = ["bind-key", "-n"]
        if self.repeats:
            words.append("-r")
        if self.note:
            words += ["-N", quoted(self.note)]
        return " ".join([*words, self.key, "{", self.commands, "}"])


def root_binding(key: str) -> Binding | None:
    """What the key does when it is pressed without the prefix."""
    name = re.escape(key)
    bound = re.search(rf"^bind-key +(-r +)?-T root +{name} +(.*)$", _root_keys(), re.MULTILINE)
    if bound is None:
        return None
    noted = re.search(rf"^ *{name} +(.*)$", _root_keys("-N", "-P", ""), re.MULTILINE)
    return Binding(key, _for_braces(bound[2]), bool(bound[1]), noted[1] if noted else "")


def printed(*arguments: str) -> str:
    """What tmux meant to print: 3.4 puts a backslash before every `$name` on the way out."""
    text = tmux("-u", "display-message", "-p", "$probe", ";", *arguments) or ""
    probe, _, text = text.partition("\n")
    if probe.startswith("\\"):
        return re.sub(r"\\(?=\$[A-Za-z_{])", "", text)
    return text


def quoted(text: str) -> str:
    return '"' + re.sub(r'[\\"$~]', r"\\\g<0>", text).replace("\n", r"\n") + '"'


def _root_keys(*flags: str) -> str:
    add = [word for key in _FILLERS for word in ("bind-key", "-nN", "filler", key, "", ";")]
    remove = [word for key in _FILLERS for word in (";", "unbind-key", "-n", key)]
    return printed(*add, "list-keys", "-T", "root", *flags, *remove)


def _for_braces(listed: str) -> str:
    """Listed commands, as they must be written between `{` and `}`."""
    words: list[str] = _WORD.findall(listed)
    written = []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in (r"\;\;", ";;"):  # The binding was written on several lines.
            written.append("\n")
        elif word == r"\;" and _COMMAND_NAME.fullmatch(following):  # Else it is an argument.
            written.append(";")
        elif word.startswith("'"):  # It holds escapes, which only double quotes undo.
            written.append('"' + re.sub('["~]', r"\\\g<0>", word[1:-1]) + '"')
        else:
            written.append(word)
    return " ".join(written)
