"""The match that each game's page opens on. Its people are our own."""

_EXAMPLES = {
    "endworld": (
        ["Lancer: mech, Focus 4, Agility 2; Railgun damage 18, skill 3, optimum 800"],
        ["2x Walker: mech, Focus 2, Agility 2; Cannon damage 12, skill 2, optimum 400"],
    ),
    "firefight": (
        [
            "Solo: REF 8, BODY 8, torso SP 12; Pistol 3d6, skill 5, shots 12",
            "Medic: REF 6, BODY 6; Pistol 2d6+1, skill 3, shots 15",
        ],
        ["3x Ganger: REF 7, BODY 6; Pistol 3d6, skill 4, shots 10"],
    ),
    "red-markets": (
        [
            "Scout: SPD 3, Athletics 2; Rifle kill, skill 2, charges 10",
            "Medic: SPD 2; Pistol kill, skill 1, charges 10",
        ],
        ["6x Raider: full-time; Shotgun kill"],
    ),
    "roanapur": (
        ["Boxer: Str 3, Dex 4, Sta 3, Wits 3, Brawl 3"],
        ["2x Dock hand: Str 3, Dex 2, Sta 3, Wits 2, Brawl 2"],
    ),
}


def example_match(game: str) -> dict[str, str]:
    """The text of each side's box."""
    a, b = _EXAMPLES[game]
    return {"a": "\n".join(a), "b": "\n".join(b)}
