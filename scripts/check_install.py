"""Checks that an installed `partygames` has its word lists, stylesheet and computer player."""

import json
import os
import subprocess
import sys
import tempfile

from tests.support.terminal import Terminal


def main(command: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PARTYGAMES_HOME"] = folder
        request = json.dumps({"seat": "table", "move": "computer"})
        reply = subprocess.check_output(
            [command, "pipe", "codenames"], input=request, text=True, cwd=folder
        )
        assert json.loads(reply)["view"]["phase"] == "guess", reply
        for game, expected in (("codenames", "Spoken clue"), ("pictionary", "FINISH")):
            with Terminal([command, game], cwd=folder) as terminal:
                terminal.wait_for(expected)
    print("The installed console deals both games.")


if __name__ == "__main__":
    main(sys.argv[1])
