"""EndWorld's sheet for a player."""
