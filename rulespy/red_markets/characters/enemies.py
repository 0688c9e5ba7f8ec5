"""Ready enemies. They are of our own making, and none is the game's."""

ENEMIES = (
    "Stragglers: enemy, mob, Mass 3, Shamble 4",
    "Car park crowd: enemy, mob, Mass 9, Shamble 7",
    "Hungry scavenger: enemy, part-time; Pipe stun, rations",
    "Toll collector: enemy, full-time, Advantage 1, torso armor 4; Shotgun kill, loud",
    "Convoy boss: enemy, management, Advantage 2, torso armor 8, head armor 4; Carbine kill, loud",
    "Fresh runner: enemy, vector, Murder Modifier 2; Hands kill, rations",
)
