"""Ready enemies. They are of our own making, and none is the game's."""

ENEMIES = (
    "Wasteland looter: enemy, person, Dexterity 2, Agility 2;"
    " Scrap pistol damage 4, skill 1, optimum 20, drop 10",
    "Outpost sentry: enemy, person, Dexterity 3, Agility 3, protection 1, structure 1;"
    " Service rifle damage 6, skill 2, optimum 200, drop 100",
    "Salvage walker: enemy, mech, Focus 2, Agility 2, protection 1, structure 2;"
    " Rivet driver damage 8, skill 2, optimum 100, drop 50",
    "Picket runner: enemy, mech, Focus 3, Agility 4, Dodging 3, protection 2, structure 1;"
    " Chain gun damage 8, skill 3, optimum 400, drop 200, Rapid Fire",
    "Siege hulk: enemy, mech, Focus 4, Agility 1, Dodging 1, protection 4, structure 4;"
    " Wall breaker damage 18, skill 3, minimum 50, optimum 800, drop 300, heat 2",
)
