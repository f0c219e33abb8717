import pytest

from partygames import protocol as m
from partygames.games.codenames.moves import Swap
from partygames.games.pictionary.moves import Deal, Forfeit, Redeal
from tests.support.consoles import Console
from tests.support.processes import stored


@pytest.fixture
def own_list(tmp_path):
    def write(count):
        path = tmp_path / "own.txt"
        path.write_text("\n".join(f"own{number}" for number in range(count)))
        return [str(path)]

    return write


def remembered():
    return {word for (word,) in stored("SELECT word FROM seen")}


def grid(words, seed=None):
    """Each comes from a console of its own, as after a restart."""
    with Console() as console:
        return set(console.start("codenames", seed, words=words).state.words)


def prompts(words, count):
    read = []
    with Console() as console:
        console.start("pictionary", None, words=words, teams=1)
        for _ in range(count):
            console.play(Deal())
            console.send(m.Reveal())
            read += console.view.prompts
            console.send(m.Conceal())
            console.play(Forfeit())
    return read


def test_no_word_comes_again_until_its_list_is_used_up(own_list):
    words = own_list(60)
    first, second, third, fourth = (grid(words) for _ in range(4))
    assert not first & second
    assert len(first | second | third) == 60
    assert not third & fourth


def test_a_rematch_deals_new_words(own_list):
    with Console() as console:
        first = set(console.start("codenames", None, words=own_list(50)).state.words)
        console.play_to("over")
        console.send(m.Rematch(console.frame.game.id))
        assert not first & set(console.state.words)


def test_a_word_that_is_swapped_in_counts_and_undo_does_not_forget_it(own_list):
    with Console() as console:
        console.start("codenames", None, words=own_list(60))
        console.play(Swap(console.state.words[0]))
        console.send(m.TakeBack())
    assert len(remembered()) == 26


def test_prompts_do_not_repeat_across_games(own_list):
    words = own_list(12)
    assert len({prompt for _ in range(4) for prompt in prompts(words, 3)}) == 12


def test_prompts_that_are_shown_after_a_reshuffle_count_again(own_list):
    words = own_list(12)
    second_time_round = prompts(words, 16)[12:]
    assert set(second_time_round) <= remembered()
    assert not set(second_time_round) & set(prompts(words, 5))


def test_only_prompts_that_were_really_shown_count(own_list):
    with Console() as console:
        console.start("pictionary", None, words=own_list(20)).play(Deal(), Redeal())
        assert remembered() == set()
        console.send(m.Reveal())
        assert remembered() == set(console.view.prompts)


def test_a_prompt_that_nobody_read_counts_once_it_is_told_as_the_answer(own_list):
    with Console() as console:
        console.start("pictionary", None, words=own_list(20), teams=1).play(Deal(), Forfeit())
        assert remembered() == set(console.view.answer)


def test_a_few_words_mixed_into_a_big_deck_wait_for_the_whole_of_it(own_list):
    with Console() as console:
        console.start("pictionary", None, words=[*own_list(3), "pictionary"])
        for index in range(3):
            console.table.evening.current.save._memory.note([index])
    assert remembered() == {"own0", "own1", "own2"}


def test_a_seed_neither_reads_nor_writes_the_memory(own_list):
    words = own_list(60)
    seeded = grid(words, "7")
    assert remembered() == set()
    grid(words), grid(words)
    assert grid(words, "7") == seeded
