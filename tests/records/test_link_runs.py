"""No link has a run of 300 characters without a hyphen, at which iMessage is reported to split it."""

from urllib.parse import urlencode

from hypothesis import given
from hypothesis import strategies as st

from euchre.records import links
from tests.support.hands import build_hand
from tools.build.public_url import MAX_URL_LENGTH

LONG_VALUES = st.builds(str.__mul__, st.text("aZ9-&=%!_ é", min_size=1, max_size=4), st.integers(1, 150))


@given(st.dictionaries(st.sampled_from(["deals", "points", "extra"]), LONG_VALUES, min_size=1))
def test_any_link_has_short_runs_and_round_trips(values):
    fragment = links.encode_fragment(**values)
    url = "x" * MAX_URL_LENGTH + "#" + fragment
    assert max(map(len, url.split("-"))) < 300
    assert links.decode_fragment(fragment) == {key: [value] for key, value in values.items()}


def test_a_long_link_in_the_format_of_release_2_still_opens():
    deals = [links.pack_deal(build_hand().deal)] * 20
    checksum = links.encode_fragment(deals=deals)[2:6]
    fragment = urlencode({"c": checksum, "deals": ".".join(deals)})
    assert "-" not in fragment
    assert links.decode_fragment(fragment) == {"deals": deals}
