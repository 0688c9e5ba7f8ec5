"""What runs in the page: the form engine, and a package of calculators for each game. Not a public API."""
