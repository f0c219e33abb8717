import sys

import pytest

from partygames.cli import main


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("words", "Missing command"),
        ("codenames --mode solo", "--mode"),
        ("codenames --players 2 --mode classic", "4 to 32 players, not 2"),
        ("codenames --players 33", "not 33"),
        ("codenames --computer bob", "red-spymaster"),
        ("pictionary --players 3 --teams 3", "6 to 32 players, not 3"),
        ("pictionary --all-play race --teams 3", "two teams"),
        ("join --seat table", "no seat table"),
    ],
)
def test_a_wrong_call_gets_one_line_that_names_the_cause(monkeypatch, capsys, call, cause):
    monkeypatch.setattr(sys, "argv", ["partygames", *call.split()])
    with pytest.raises(SystemExit) as ended:
        main()
    (line,) = capsys.readouterr().err.splitlines()
    assert ended.value.code != 0
    assert cause in line
