"""A list inside a program: its arrays of texts, or else one long text."""

import re

from partygames.words.formats.json_text import JsonError, Parser
from partygames.words.formats.text import read_sheet
from partygames.words.notes import Notes
from partygames.words.shapes import Node, Sheet

_COMMENT = r'''/\*(?s:.*?)(?:\*/|\Z)|"""(?s:.*?)"""|(?:#|//).*+'''
_PREAMBLE = r"""(?:<\?php|["']use |(?:import|from|package|using|def) ).*+|[^=\n]*+(?<=[;{])"""
_GIVING = r"(?:export default|return)\s|[\w$][\w$.:<>\[\]&;,* ]*+(?:=|(?<=<)-)"
_LIST = r"""\s*+[\w.<>&!\[\] ]*[\[({`"']"""
_PROGRAM = rf"\s*+(?:(?!return|export d)(?:{_COMMENT}|{_PREAMBLE})\s*+)*+(?:{_GIVING}){_LIST}"


def read_source(text: str, notes: Notes) -> Sheet | Node | None:
    """None if it is not a program after all, or holds no list."""
    if not re.match(_PROGRAM, text):
        return None
    parser = Parser(text, notes)
    lists, texts = list[Node](), list[Node]()
    while parser.kind != "end":
        before, opener = parser.texts, parser.token
        if parser.kind not in ("text", "block") and parser.token not in ("[", "{", "("):
            parser.advance()
            continue
        try:
            value = parser.value()
        except JsonError as error:
            if parser.texts - before > 1:
                remedy = "Copy the words into a text file, one to a line."
                raise notes.refusal(f"is a program, and {error}. {remedy}") from None
            if parser.kind == "text":
                parser.advance()
            continue
        is_all_there_is = opener == "[" and not (lists or texts) and parser.token in ("", ";")
        if parser.texts - before > 1 or is_all_there_is:
            lists.append(value)
        else:
            texts += [node for node in (value, *value.items) if node.kind == "text"]
    longest = max(texts, key=lambda node: len(node.text), default=Node(1, "text"))
    if not lists and "\n" not in longest.text and len(re.split(r"[ ,;]+", longest.text)) < 5:
        return None
    notes.say("Read the list in a program, and left out the code around it.")
    for node in texts:
        if lists or node is not longest:
            notes.at(node.line, "skipped a text outside that list", node.text)
    if lists:
        return lists[0] if len(lists) == 1 else Node(1, "array", items=tuple(lists))
    separators = "" if re.search("[\n,;|\t]", longest.text) else " "
    padded = "\n" * (longest.line - 1) + longest.text.removeprefix("\\")  # For the line numbers.
    return read_sheet(padded, notes, separators)
