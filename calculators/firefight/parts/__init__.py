"""Fields and drawings that several of the game's calculators share."""
