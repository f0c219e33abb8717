"""The album as one web page. It has no script: the style sheet replays the drawings."""

import time
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from partygames.core.translation import language, tr
from partygames.games.telephone.board import Panel, Strip
from partygames.sketch.export import printable, to_picture
from partygames.sketch.sketch import Sketch
from partygames.store.exports import write_new

_HEAD = """<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { margin: 0; padding: 1rem; background: #f7f0e3; color: #241f38; overflow-wrap: anywhere;
  font: 1rem/1.3 ui-rounded, system-ui, sans-serif; text-align: center; }
main { display: flex; flex-wrap: wrap; justify-content: center; gap: 2rem; }
section { flex: 0 1 28rem; }
figure { margin: 0 0 1rem; padding: .75rem; border-radius: 1rem; background: #fff;
  box-shadow: 0 .2rem .6rem #0002; break-inside: avoid; }
figcaption { color: #675f78; text-align: left; }
figure p { margin: .5rem; font-size: 1.5rem; font-weight: 800; }
@property --drawn { syntax: "<number>"; inherits: true; initial-value: 1; }
@keyframes replay { 0%, 60%, 100% { --drawn: 1; } 60.01% { --drawn: 0; } }
@media screen and (prefers-reduced-motion: no-preference) {
  figure { content-visibility: auto; contain-intrinsic-size: auto 12rem; }
  svg { animation: replay 10s -6s linear infinite; }
  svg [pathLength] { opacity: calc((var(--drawn) - var(--from)) * 1000); }
  polyline { stroke-dasharray: clamp(0, (var(--drawn) - var(--from)) / var(--share), 1) 2; }
}
</style>"""


def write_album(strips: Sequence[Strip], sketches: Mapping[str, Sketch], folder: Path) -> Path:
    title = tr("Telephone") + time.strftime(", %Y-%m-%d")
    parts = ["<!DOCTYPE html>", f'<html lang="{language()}">', _HEAD]
    parts += [f"<title>{escape(title)}</title>", f"<h1>{escape(title)}</h1>", "<main>"]
    for strip in strips:
        figures = (_figure(panel, sketches) for panel in strip.panels)
        parts += [f"<section><h2>{_text(strip.title)}</h2>", *figures, "</section>"]
    return write_new(folder, title, "html", "\n".join([*parts, "</main>", ""]))


def _figure(panel: Panel, sketches: Mapping[str, Sketch]) -> str:
    caption = _text(panel.caption) + (f" · 😂 {panel.laughs}" if panel.laughs else "")
    body = f"<p>{_text(panel.text)}</p>"
    if panel.pad:
        body = _replaying(to_picture(sketches[panel.pad], panel.caption).split("\n"))
    return f"<figure><figcaption>{caption}</figcaption>\n{body}</figure>"


def _replaying(svg: list[str]) -> str:
    """Gives each line its share of the time, and then each fill."""
    marks = [at for tag in ("<polyline", "<path") for at, x in enumerate(svg) if x.startswith(tag)]
    weights = [min(len(svg[at]), 1000) for at in marks]
    done, whole = 0, sum(weights) * 1.01
    for at, weight in zip(marks, weights, strict=True):
        timing = f"--from: {done / whole:.5f}; --share: {weight / whole:.5f}"
        svg[at] = svg[at].replace(" ", f' pathLength="1" style="{timing}" ', 1)
        done += weight
    return "\n".join(svg)


def _text(text: str) -> str:
    return f"<bdi>{escape(printable(text))}</bdi>"
