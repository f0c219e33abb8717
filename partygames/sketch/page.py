"""A whole evening's sketches as one HTML page, which needs nothing but itself."""

from collections.abc import Iterable
from html import escape

from partygames.core.translation import language, tr, tr_n
from partygames.sketch.export import printable, to_picture
from partygames.sketch.ops import HEIGHT
from partygames.sketch.paints import PALE_PAINTS
from partygames.sketch.sketch import Sketch

# Browsers then refuse to run or load anything, whatever the page holds.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; --wall: #efe9df; --text: #26221d; --quiet: #655d52; }
@media screen and (prefers-color-scheme: dark) {
  :root { --wall: #1c1b22; --text: #f4f1ea; --quiet: #aaa5b5; }
}
* { box-sizing: border-box; }
body {
  max-width: 100rem; margin: 0 auto; padding: clamp(1rem, 4vw, 3.5rem);
  background: var(--wall); color: var(--text);
  font: 1rem/1.35 ui-rounded, system-ui, sans-serif; overflow-wrap: anywhere;
}
header { margin: 1rem 0 3rem; text-align: center; }
h1 { margin: 0; font-size: clamp(1.8rem, 5vw, 3.2rem); line-height: 1.15; }
header p { margin: .5rem 0 0; color: var(--quiet); font-size: 1.1rem; }
main { display: flex; flex-wrap: wrap; justify-content: center; gap: 2.5rem 2rem; }
figure {
  flex: 1 1 calc(var(--shape) * 10.5rem); min-width: 0; max-width: calc(var(--shape) * 16rem);
  position: relative; margin: 0; padding: 1.25rem 1rem 1rem; border-radius: .25rem;
  background: #fff; color: #26221d; box-shadow: 0 .1rem .2rem #0002, 0 .5rem 1.2rem #0002;
  rotate: -.6deg; break-inside: avoid;
}
figure:nth-child(3n + 2) { rotate: .7deg; }
figure:nth-child(3n) { rotate: .2deg; }
figure::before {
  content: ""; position: absolute; top: -.7rem; left: calc(50% - 2.5rem);
  width: 5rem; height: 1.4rem; background: var(--tape); opacity: .85; rotate: -2deg;
}
svg { display: block; width: 100%; height: auto; }
figcaption { margin-top: .75rem; overflow: hidden; text-align: center; text-wrap: balance; }
h2 { margin: 0; font-size: 1.35rem; }
figcaption p { margin: .2rem 0 0; color: #655d52; }
@media print {
  body { background: none; }
  figure { border: 1px solid #ccc; box-shadow: none; }
}
"""
_TAPES = PALE_PAINTS[1:]
_NARROWEST = 0.8  # a card's width over its picture's height, to leave room for the words


def to_page(title: str, pictures: Iterable[tuple[Sketch, str, str]]) -> str:
    """Each picture is a sketch, its prompt and a caption. The page is to be saved as UTF-8."""
    cards = [_card(number, *picture) for number, picture in enumerate(pictures)]
    count = tr_n("{count} sketch", "{count} sketches", len(cards))
    parts = [
        "<!DOCTYPE html>",
        f'<html lang="{language()}">',
        "<head>",
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{_text(title)}</title>",
        f"<style>{_STYLE}</style>",
        "</head>",
        "<body>",
        f'<header><h1 dir="auto">{_text(title)}</h1>',
        f"<p>{_text(count)}</p></header>",
        "<main>",
        *cards,
        "</main>",
        "</body>",
        "</html>",
    ]
    return "\n".join(parts) + "\n"


def _card(number: int, sketch: Sketch, prompt: str, caption: str) -> str:
    shape = max(sketch.width / HEIGHT, _NARROWEST)
    description = prompt or tr("A sketch")
    words = [
        f'<{tag} dir="auto">{text}</{tag}>'
        for tag, text in (("h2", _text(prompt)), ("p", _text(caption)))
        if text
    ]
    return (
        f'<figure style="--shape: {shape:.2f}; --tape: {_TAPES[number % len(_TAPES)]}">\n'
        f"{to_picture(sketch, description)}\n"
        f"<figcaption>{''.join(words)}</figcaption>\n"
        "</figure>"
    )


def _text(text: str) -> str:
    return escape(printable(text))
