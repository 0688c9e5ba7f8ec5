"""The fight that the benchmarks play, as stat lines: four player characters and six like enemies."""

NAMES = ("Ash", "Bo", "Cy", "Dee")
_SHEETS = {
    "endworld": (
        "mech, Focus 4, Agility 2; Railgun damage 12, skill 3, optimum 800",
        "mech, Focus 3, Agility 2; Cannon damage 8, skill 2, optimum 800",
    ),
    "firefight": (
        "REF 8, BODY 8, Awareness 4, SP 14; Pistol 2d6+1, skill 5, ROF 2, shots 15, range 50",
        "REF 7, BODY 6, MA 5, Awareness 3, SP 10, head SP 0; SMG 2d6+1, skill 3, ROF 20, shots 30, range 150",
    ),
    "red-markets": ("SPD 3, Athletics 2; Rifle kill, skill 3, charges 10", "Pistol kill"),
    "roanapur": ("Str 3, Dex 3, Sta 3, Wits 2, Brawl 3", "Str 2, Dex 2, Sta 3, Wits 2, Brawl 2"),
    "rustpnk": ("Armour track 3, AP 2", "Toughness 3"),
}


def party(game: str) -> list[str]:
    """A line for each player character."""
    return [f"{name}: party, {_SHEETS[game][0]}" for name in NAMES]


def enemies(game: str, count: int = 6) -> str:
    """One line for all the enemies."""
    sheet = _SHEETS[game][1]
    return f"{count}x Mook: enemy{';' if game == 'red-markets' else ','} {sheet}"
