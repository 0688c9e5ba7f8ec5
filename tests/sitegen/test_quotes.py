import pytest

from sitegen import BuildError
from sitegen.quotes import with_quotes


@pytest.mark.parametrize(
    ("path", "written", "read"),
    [
        ("firefight/a.md", "{{ranges.BANDS.0.difficulty}} to {{ranges.BANDS.-1.difficulty}}", "10 to 30"),
        ("firefight/a.md", "−{{ranges.SITUATIONS.two-weapons.modifier}}", "−3"),
        ("red-markets/a.md", "{{humanity.REGRETS.1.0}}", "10"),
        ("roanapur/a.md", "{{wounds.HEALTH_LEVELS.count in words}} levels", "seven levels"),
        ("endworld/a.md", "{{fight.bodies.BEATING_WOUNDS}}", "20"),
        ("compare.md", "{{red-markets.locations.LOCATIONS.torso.boxes}}", "20"),
        ("manual/a.md", "`{{modes.BURST_BONUS}}`", "`{{modes.BURST_BONUS}}`"),
    ],
)
def test_a_quote_becomes_its_number(path, written, read):
    assert with_quotes(written, path) == read


@pytest.mark.parametrize("quote", ["nowhere.X", "ranges.BAND", "ranges.BANDS.far.difficulty", "ranges.BANDS"])
def test_a_quote_that_leads_to_no_number_stops_the_build(quote):
    with pytest.raises(BuildError, match=f"firefight/a.md: .*{quote}"):
        with_quotes("{{" + quote + "}}", "firefight/a.md")
