"""Ready enemies. They are of our own making, and none is the game's."""

ENEMIES = (
    "Bar drunk: enemy, Str 2, Dex 1, Sta 2, Wits 1, Brawl 1, Composure 1, Athletics 0",
    "Dock hand: enemy, Str 3, Dex 2, Sta 3, Wits 2, Brawl 2",
    "Alley cutter: enemy, Str 2, Dex 3, Sta 2, Wits 3, Brawl 2, Stealth 3;"
    " Knife skill 2, accuracy 1, damage 1, lethal, adds Strength",
    "Hired gun: enemy, Str 2, Dex 3, Sta 2, Wits 2, Brawl 1; Pistol skill 2, accuracy 1, damage 4, lethal",
    "Club doorman: enemy, Str 4, Dex 2, Sta 4, Wits 2, Brawl 3, Composure 3, Bashing armor 1",
    "Pit champion: enemy, Str 4, Dex 4, Sta 4, Wits 3, Brawl 4, Athletics 3, Resolve 3",
)
