"""The same list, saved in every form, gives the same entries."""

import csv
import io
import json

import pytest
import yaml

from partygames.words.entries import Entry, Reading
from partygames.words.reader import read_bytes, read_text

WORDS = ["café", "ice cream", "C#", "1984", "7 Up", "-ism", "3.14", "[bold]x[/]", "Santa’s elf"]
GROUPS = {
    "all-play": ("All play", ["rainbow", "wink"]),
    "difficult": ("DIFFICULT", ["jet lag", "echo"]),
    "action": ("Actions", ["juggle", "ski"]),
    "person-place-animal": ("Person/Place/Animal", ["Paris, France", "yak"]),
    "object": ("object", ["piñata", '12" record']),
}
PAIRS = [(word, title) for title, words in GROUPS.values() for word in words]
BY_TITLE = dict(GROUPS.values())
COLUMNS = [list(BY_TITLE), *zip(*BY_TITLE.values(), strict=True)]


def lines(pattern, words=WORDS):
    return "".join(pattern.format(word, n=n) + "\n" for n, word in enumerate(words, 1))


def sheet(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n", **options).writerows(rows)
    return text.getvalue()


def wrapped(separator):
    return "\n".join(separator.join(WORDS[start : start + 4]) for start in range(0, 9, 4))


PLAIN_FORMS = {
    "lines": lines("{}"),
    "double spaced": lines("{}\n"),
    "stray spaces": lines(" \t{}\u00a0 "),
    "comments": "# mine\n" + lines("{}\n  # why, oh why"),
    "dashes": lines("- {}"),
    "dots": lines("• {}"),
    "bullets from Word": lines("•\t{}"),
    "check boxes": lines("- [ ] {}"),
    "numbered": lines("{n}. {}"),
    "numbered with tabs": lines("{n})\t{}"),
    "quoted": lines('"{}"'),
    "curly quotes": lines("“{}”"),
    "quoted with commas": lines("'{}',"),
    "bulleted and quoted": lines('* "{}"'),
    "trailing commas": lines("{},"),
    "header": "Codename\n" + lines("{}"),
    "title": "Our party words\n\n" + lines("{}"),
    "underlined title": "Our party words\n=====\n" + lines("{}"),
    "title and header": "Friday night\n\nWord\n" + lines("{}"),
    "title right above a header": "Friday night\nWord\n" + lines("{}"),
    "padded title and header": "Friday,,\nword,,\n" + lines("{},,"),
    "empty bullets": lines("{n}. {}") + "10.\n-\n",
    "themed lines": f"Food: {', '.join(WORDS[:4])}\nRest: {', '.join(WORDS[4:])}",
    "commas": ", ".join(WORDS),
    "semicolons": ";".join(WORDS),
    "tabs": "\t".join(WORDS),
    "full-width commas": "，".join(WORDS),
    "title and commas": "Friday night\n" + ", ".join(WORDS),
    "header and commas": "Words\n" + wrapped(", "),
    "label and commas": "Words: " + ", ".join(WORDS),
    "numbered headings": "Word 1,Word 2,Word 3,Word 4\n" + wrapped(","),
    "wrapped commas": wrapped(", "),
    "wrapped semicolons": wrapped("; "),
    "wrapped tabs": wrapped("\t"),
    "csv": "Word,Level\n" + lines("{},easy"),
    "csv without a header": lines("{},easy"),
    "csv with a foreign header": "Vocable,Niveau\n" + lines("{},facile"),
    "csv with row numbers": "#,Word\n" + lines("{n},{}"),
    "csv with an unnamed index": ",word\n" + lines("{n},{}"),
    "csv with row numbers and no header": lines("{n},{}"),
    "csv with a title": "Friday night,,\n,,\nID,Word,Notes\n" + lines('{n},{},"a, b"'),
    "csv with empty columns": ",Word,\n" + lines(",{},"),
    "sep line": "sep=|\nword|level\n" + lines("{}|1"),
    "markdown table": "| Word | Level |\n|---|---|\n" + lines("| {} | 1 |"),
    "csv with a total": "Word,Points\n" + lines("{},2") + "Total,18",
    "fenced": "```text\n" + lines("{}") + "```",
    "fenced json": "```json\n" + json.dumps(WORDS) + "\n```\n",
    "json": json.dumps(WORDS),
    "json indented": json.dumps(WORDS, indent=2, ensure_ascii=False),
    "json objects": json.dumps([{"id": 1, "word": word, "tags": ["x"]} for word in WORDS]),
    "json named objects": json.dumps([{"name": word} for word in WORDS]),
    "json unknown fields": json.dumps([{"id": "a", "en": word, "fr": "x"} for word in WORDS]),
    "json nested": json.dumps({"en": {"easy": WORDS[:4], "hard": WORDS[4:]}}),
    "json wrapper": json.dumps({"name": "Mine", "version": 2, "tags": ["x"], "words": WORDS}),
    "json packs": json.dumps([{"name": "A", "words": WORDS[:4]}, {"name": "B", "list": WORDS[4:]}]),
    "json keyed by number": json.dumps(dict(enumerate(WORDS))),
    "json keyed by word": json.dumps(dict.fromkeys(WORDS, 1)),
    "json lines": "\n".join(json.dumps({"text": word}) for word in WORDS),
    "json with comments": "// mine\n[\n" + lines('"{}", /* ok */') + "]",
    "javascript": f"export const words = {json.dumps(WORDS, indent=1)};",
    "python list": repr(WORDS),
    "python tuple": f'"""Mine."""\nimport os\nWORDS = {tuple(WORDS)!r}\nprint(WORDS)',
    "python text": f'WORDS = """\n{lines("{}")}""".splitlines()',
    "typescript": f"const w: string[] = {json.dumps(WORDS)} as const;\nexport default w;",
    "template text": f"// mine\nexport default `{lines('{}')}`;",
    "java": f"package a;\nclass W {{\n  String[] all = {{{json.dumps(WORDS)[1:-1]}}};\n}}",
    "php": f"<?php\nreturn array({json.dumps(WORDS)[1:-1]});",
    "program's call": f"db.insert('Cards', {json.dumps([{'word': word} for word in WORDS])});",
    "program's records": "export default "
    + json.dumps([{"secretWord": word, "bannedWords": ["x", "y"]} for word in WORDS]),
    "yaml block": "name: Mine\nnote: |\n  For Friday.\nwords: |\n" + lines("  {}"),
    "yaml folded block": "words: >\n" + lines("  {},"),
    "yaml": "name: Mine\nwords:\n" + lines('  - "{}"  # ok'),
    "yaml records": "topics:\n" + lines("  - main: '{}'\n    aliases:\n      - other{n}"),
    "yaml keyed by word": lines("'{}':\n  picked: {n}"),
    "yaml flow": f"easy: {json.dumps(WORDS[:4])}\nrest: {json.dumps(WORDS[4:])}",
    "short underlined title": "Seaside\n---\n" + lines("{}"),
    "titles at two depths": "Seaside\n===\n\nShore\n---\n" + lines("{}"),
    "aligned markdown table": "| Word | Notes |\n|:--|--:|\n" + lines("| {} | x |"),
    "markdown table without edges": "Word | No\n:-: | -\n" + lines("{} | {n}"),
    "markdown table of one column": "| Seaside |\n|-|\n" + lines("| {} |"),
    "boxed table": "+---+---+\n| Word | No |\n+---+---+\n" + lines("| {} | {n} |") + "+---+---+",
    "headings above bullets": f"Sea:\n{lines('- {}', WORDS[:4])}Sky:\n{lines('- {}', WORDS[4:])}",
}

CATEGORY_FORMS = {
    "category column": sheet([("Prompt", "Category"), *PAIRS]),
    "category first": sheet([("Type", "Word"), *(pair[::-1] for pair in PAIRS)], ";"),
    "no header": sheet(PAIRS),
    "no header, category first": sheet([pair[::-1] for pair in PAIRS], "\t"),
    "all quoted": sheet([("word", "category"), *PAIRS], quoting=csv.QUOTE_ALL),
    "title": sheet([("Party",), ("Made on Friday",), (), ("Word", "Category"), *PAIRS], "\t"),
    "title and no header": sheet([("Our party", ""), *PAIRS]),
    "unknown heading": sheet([("Draw this", "Category"), *PAIRS]),
    "sep line": "sep=;\n" + sheet([("Word", "Category"), *PAIRS], ";"),
    "column each": sheet(COLUMNS),
    "column each, titled": sheet([("Party", "", "", "", ""), *COLUMNS], ";"),
    "column each, numbered": sheet([(n or "Card", *row) for n, row in enumerate(COLUMNS)]),
    "column each, with remarks": sheet(
        [(*r, "ok" if n else "Remarks") for n, r in enumerate(COLUMNS)]
    ),
    "row each": sheet([(title, *words) for title, words in BY_TITLE.items()]),
    "labelled lines": "".join(f"{t}: {'; '.join(words)}\n" for t, words in BY_TITLE.items()),
    "headings": "".join(f"{t}:\n{lines('- {}', words)}" for t, words in BY_TITLE.items()),
    "bracketed headings": "".join(f"[{t}]\n{lines('{}', words)}" for t, words in BY_TITLE.items()),
    "bare headings": "".join(f"{t}\n{lines('{}', words)}" for t, words in BY_TITLE.items()),
    "tags": "".join(f"{word} ({title})\n" for word, title in PAIRS),
    "dashed tags": "".join(f"{word} - {title}\n" for word, title in PAIRS),
    "underlined headings": "".join(f"{t}\n---\n{lines('{}', w)}\n" for t, w in BY_TITLE.items()),
    "yaml keys": yaml.safe_dump({"prompts": BY_TITLE}),
    "yaml objects": yaml.safe_dump([{"text": word, "category": title} for word, title in PAIRS]),
    "json keys": json.dumps({"prompts": BY_TITLE}),
    "json objects": json.dumps([{"text": word, "category": title} for word, title in PAIRS]),
    "json groups": json.dumps([{"category": t, "words": words} for t, words in BY_TITLE.items()]),
    "json named groups": json.dumps([{"name": t, "items": w} for t, w in BY_TITLE.items()]),
    "json cards": json.dumps([dict(zip(BY_TITLE, row, strict=True)) for row in COLUMNS[1:]]),
    "json rows": json.dumps([("word", "category"), *PAIRS]),
    "json pairs": json.dumps(PAIRS),
    "json keyed by word": json.dumps(dict(PAIRS)),
    "json described keys": json.dumps({word: {"category": title} for word, title in PAIRS}),
}

ENCODINGS = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.replace("，", ",").encode("cp1252"),
}


def saved_every_way(text):
    for name, encode in ENCODINGS.items():
        for line_end in ("\n", "\r\n", "\r"):
            # One accent among nine words is too little to detect an encoding by.
            reading = Reading(name if name == "windows-1252" else None)
            yield read_bytes(encode(text.replace("\n", line_end)), name, reading)


@pytest.mark.parametrize("form", PLAIN_FORMS)
def test_a_plain_list_reads_the_same_in_every_form_and_encoding(form):
    for words in saved_every_way(PLAIN_FORMS[form]):
        assert words.entries == tuple(Entry(word, None) for word in WORDS), words.name


@pytest.mark.parametrize("form", CATEGORY_FORMS)
def test_a_list_with_categories_reads_the_same_in_every_form_and_encoding(form):
    expected = {Entry(word, name) for name, (_, words) in GROUPS.items() for word in words}
    for words in saved_every_way(CATEGORY_FORMS[form]):
        assert set(words.entries) == expected, words.name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "words",
    [
        ["苹果", "上海", "一月", "熊猫"],
        ["قمر", "شمس", "بحر", "جبل"],
        ["кот", "дом", "лес", "мир"],
        ["हिन्दी", "می\u200cروم", "👩\u200d🚀", "ไทย"],
    ],
)
def test_any_script_survives(words, encoding):
    read = read_bytes(lines("{}", words).encode(encoding), "list")
    assert [entry.text for entry in read.entries] == words


def test_a_line_break_inside_a_cell_joins_it_and_keeps_later_line_numbers():
    words = read_text('word,points\n"ice\ncream",1\ncat,1\nCat,2', "list")
    assert [entry.text for entry in words.entries] == ["ice cream", "cat"]
    assert 'Line 5: skipped a duplicate ("Cat").' in words.notes
