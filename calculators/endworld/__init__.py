"""EndWorld's calculators."""
