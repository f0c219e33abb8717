"""`npm run lint` keeps the page to what iOS 15.4 has. This shows that its check can fail."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STYLES = """
.card {
  width: 5cqw;
  color: color-mix(in oklab, red, blue);
  container-type: inline-size;
  grid-template-rows: subgrid;
  aspect-ratio: 2;
}
@starting-style {}
input:user-invalid {}
"""
SCRIPT = r"[].toSorted().at(-1); Object.groupBy(); new OffscreenCanvas(); /(?<!a)b/;"


def test_it_names_what_is_too_new_and_nothing_else(tmp_path):
    if not (shutil.which("node") and (ROOT / "node_modules/acorn").exists()):
        pytest.skip("this test needs Node.js and `npm ci`")
    files = {tmp_path / "new.css": STYLES, tmp_path / "new.js": SCRIPT}
    for file, text in files.items():
        file.write_text(text)
    command = ["node", ROOT / "scripts/check_oldest_phone.js", *files]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert {line.partition("does not have ")[2] for line in result.stderr.splitlines()} == {
        *("cqw", "color-mix", "container-type", "container-type: inline-size"),
        *("grid-template-rows: subgrid", "starting-style", "user-invalid"),
        *("toSorted", "groupBy", "OffscreenCanvas", "a lookbehind"),
    }
