"""Ready enemies. They are of our own making, and none is the game's."""

ENEMIES = (
    "Street punk: enemy, REF 5, BODY 5, MA 6, Awareness 1, Melee 3; Knife 1d6, skill 3",
    "Night watchman: enemy, REF 5, BODY 6, MA 5, Awareness 3, torso SP 10;"
    " Pistol 2d6, skill 3, ROF 2, shots 12, range 50",
    "Corner shooter: enemy, REF 7, BODY 6, MA 6, Awareness 3, torso SP 10, arms SP 10;"
    " SMG 2d6+1, skill 3, ROF 20, shots 30, range 150, unreliable",
    "Door kicker: enemy, REF 6, BODY 9, MA 5, Awareness 3, Brawling 5, torso SP 14, arms SP 14;"
    " Shotgun 4d6, skill 4, ROF 2, shots 8, range 50",
    "Contract trooper: enemy, REF 8, BODY 8, MA 6, Awareness 5, Athletics 4, Encumbrance 1, SP 18;"
    " Rifle 5d6, skill 5, accuracy 1, ROF 25, shots 30, range 400, very reliable",
)
