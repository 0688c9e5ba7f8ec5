"""Stat lines for matches that are soon over: for each game, a strong fighter and a weaker one."""

SIDES = {
    "endworld": (
        "Ace: person, Dexterity 5, Agility 2; Rifle damage 20, skill 4",
        "Looter: person, Dexterity 3, Agility 2; Rifle damage 20, skill 3",
    ),
    "firefight": (
        "Solo: REF 9, BODY 6; Rifle 6d6, skill 6",
        "Ganger: REF 6, BODY 6; Rifle 6d6, skill 4",
    ),
    "red-markets": (
        "Scout: Shoot 4; Rifle kill, damage 8, loud",
        "Rookie: Shoot 1; Rifle kill, damage 5, loud",
    ),
    "roanapur": (
        "Boxer: Str 4, Dex 3, Wits 3, Brawl 4",
        "Thug: Str 3, Dex 2, Wits 2, Brawl 2",
    ),
}
