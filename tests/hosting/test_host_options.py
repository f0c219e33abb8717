import pytest

from partygames.core.errors import PlayerError
from partygames.remote.host_options import checked_host, checked_url


@pytest.mark.parametrize("name", ["games..example.org", f"{'a' * 64}.example.org"])
def test_a_public_name_that_cannot_exist_is_refused(name):
    with pytest.raises(PlayerError, match="a name or an address alone"):
        checked_host(name)
    with pytest.raises(PlayerError, match="takes a web address"):
        checked_url(f"https://{name}/")


@pytest.mark.parametrize("name", ["example.org.", f"{'a' * 63}.org", "192.0.2.1", "[2001:db8::7]"])
def test_any_other_name_or_address_is_taken(name):
    assert checked_host(name) == name.strip("[]")
    assert checked_url(f"https://{name}") == f"https://{name}/"
