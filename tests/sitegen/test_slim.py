import re

import pytest

from sitegen import PROJECT, BuildError
from sitegen.slim import prune, theme_sheet


def test_only_selectors_that_can_match_are_kept():
    styles = (
        ".used,.unused{a:b}.used .unused{c:d}@media print{.used:not(.unused,.other){e:f}}"
        ".scripted{g:h}[dir=rtl] .used{i:j}[dir=ltr] .used{k:l}a[href$='.pdf']{m:n}"
    )
    assert prune(styles, {"big", "used", "scripted"}) == (
        ".used{a:b}@media print{.used:not(.unused,.other){e:f}}"
        '.scripted{g:h}[dir=ltr] .used{k:l}a[href$=".pdf"]{m:n}'
    )


def test_a_picture_goes_with_the_last_rule_that_shows_it():
    styles = ":root{--a:url('x;y');--b:url('z')}.gone{mask:var(--a)}p{mask:var(--b)}"
    assert prune(styles, set()) == ':root{--b:url("z")}p{mask:var(--b)}'


def test_the_build_fails_if_material_moves_its_styles(tmp_path):
    with pytest.raises(BuildError, match="no longer in"):
        theme_sheet(tmp_path, [])


def test_decorative_content_also_shows_where_alternative_text_is_unknown():
    for sheet in (PROJECT / "calculators").rglob("*.css"):
        found = re.findall(r'^\s*content: ".*" / ""', sheet.read_text("utf-8"), re.MULTILINE)
        assert found == [], f"{sheet.name}: end it with var(--rs-unspoken,), as theme.css explains"
