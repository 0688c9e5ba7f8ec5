"""Ready enemies. They are of our own making, and none is the game's."""

ENEMIES = (
    "Scrap picker: enemy, Toughness 1",
    "Alley pack: enemy, Toughness 1; Pile on, gangs up",
    "Debt collector: enemy, Toughness 2; Shock prod, uses 2, inflicts Stunned",
    "Foundry brute: enemy, Toughness 3; Shoulder charge, uses 2, inflicts Knocked Down",
    "Rust baron: enemy, Toughness 4, elite; Saw arm, uses 2, inflicts Bleeding; Stim pump, uses 1, heals 2",
)
