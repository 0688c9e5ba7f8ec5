"""EndWorld's matches."""
