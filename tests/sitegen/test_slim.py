from sitegen.slim import prune, unindent


def test_indents_go_but_not_from_text_that_shows_them():
    page = "<ul>\n\n    <li>a  b\n    c</li>\n</ul><pre>x\n    y</pre>\n  <textarea>\n\n z</textarea>"
    assert unindent(page) == "<ul>\n<li>a  b\nc</li>\n</ul><pre>x\n    y</pre>\n<textarea>\n\n z</textarea>"


def test_only_selectors_that_can_match_are_kept():
    styles = (
        ".used,.unused{a:b}.used .unused{c:d}@media print{.used:not(.unused,.other){e:f}}"
        ".scripted{g:h}[dir=rtl] .used{i:j}[dir=ltr] .used{k:l}a[href$='.pdf']{m:n}"
    )
    assert prune(styles, '<body dir="ltr" class="big used">unused', 'add("scripted")') == (
        ".used{a:b}@media print{.used:not(.unused,.other){e:f}}"
        ".scripted{g:h}[dir=ltr] .used{k:l}a[href$='.pdf']{m:n}"
    )


def test_a_picture_goes_with_the_last_rule_that_shows_it():
    styles = ":root{--a:url('x;y');--b:url('z')}.gone{mask:var(--a)}p{mask:var(--b)}"
    assert prune(styles, "", "") == ":root{--b:url('z')}p{mask:var(--b)}"
