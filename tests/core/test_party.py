from partygames.core.party import Party, Team

PARTY = Party(5, (Team("Owls", ("a", "b", "c")), Team("Cats", ("d", "e"))))


def test_a_party_that_fits_the_benches_is_left_alone():
    assert PARTY.on_benches(2) == PARTY


def test_people_are_dealt_round_new_benches_which_keep_their_names():
    teams = (Team("Owls", ("a", "d")), Team("Cats", ("b", "e")), Team("", ("c",)))
    assert PARTY.on_benches(3) == Party(5, teams)
