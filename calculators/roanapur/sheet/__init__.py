"""A Roanapur Quest player's own sheet."""
