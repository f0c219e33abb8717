"""A list inside a program: its one array of texts, or else one long text."""

import re
from collections.abc import Iterator

from partygames.words.formats.json_text import JsonError, Parser
from partygames.words.notes import Notes
from partygames.words.shapes import Node

_COMMENT = r'''/\*(?s:.*?)(?:\*/|\Z)|"""(?s:.*?)"""|(?:#|//).*+'''
_PREAMBLE = r"""(?:<\?php|["']use |(?:import|from|package|using|def) ).*+|[^=\n]*+(?<=[;{])"""
_GIVING = r"(?:export default|return)\s|[\w$][\w$.:<>\[\]&;,* ]*+(?:=|(?<=<)-)"
_LIST = r"""\s*+[\w.<>&!\[\] ]*[\[({`"']"""
_PROGRAM = rf"\s*+(?:(?!return|export d)(?:{_COMMENT}|{_PREAMBLE})\s*+)*+(?:{_GIVING}){_LIST}"
_SQL = r"(?im)^ *+(?:insert (?:\w+ )*into \S+\s*+(?:\(|values)|create table [^(\n]++\()"
_LINE_OF_CODE = r"(?m)(?:\w\([^(\n]*+(?<=\);)|\) ?\{|^ *+\}[);]*+)$"
_REMEDY = "Copy the words into a text file, one to a line."


def read_source(text: str, notes: Notes) -> Node | None:
    """None if it is not a program after all."""
    if re.search(_SQL, text):
        raise notes.refusal(f"is SQL, not a word list. {_REMEDY}")
    is_code = len(re.findall(_LINE_OF_CODE, text)) > max(1, text.count("\n") / 20)
    may_be_code = is_code or re.match(_PROGRAM, text) or re.search(r"(?m)\]\);?$", text)
    values = list(_values(text, notes)) if may_be_code else []
    texts = [value for value in values if value.kind in ("text", "block")]
    lists = [value for value in values if value.items]
    lists = lists or [t for t in texts if "\n" in t.text or len(re.split("[ ,;]+", t.text)) > 4]
    if not lists and not is_code:
        return None
    if len(lists) != 1:
        raise notes.refusal(f"is a program that holds {len(lists)} lists, and not one. {_REMEDY}")
    notes.say("Read the list in a program, and left out the code around it.")
    for node in texts:
        if node is not lists[0]:
            notes.at(node.line, "skipped a text outside that list", node.text)
    if not lists[0].items and not re.search("[\n,;|\t]", lists[0].text):
        lists[0].text = lists[0].text.replace(" ", ",")
    return lists[0] if lists[0].items else Node(lists[0].line, "block", lists[0].text)


def _values(text: str, notes: Notes) -> Iterator[Node]:
    """The texts, and the collections of two or more texts."""
    parser = Parser(text, notes)
    while parser.kind != "end":
        before, is_call = parser.texts, parser.token == "("
        if parser.kind not in ("text", "block") and parser.token not in ("[", "{", "("):
            parser.advance()
            continue
        try:
            value = parser.value()
        except JsonError as error:
            if parser.texts - before > 1:
                raise notes.refusal(f"is a program, and {error}. {_REMEDY}") from None
            if parser.kind == "text":
                parser.advance()
            continue
        # In `insert("Cards", [...])` the arguments are not one list.
        if is_call and len({item.kind for item in value.items}) > 1:
            yield from value.items
        elif parser.texts - before > 1:
            yield value
        else:
            yield from (node for node in (value, *value.items) if not node.items)
