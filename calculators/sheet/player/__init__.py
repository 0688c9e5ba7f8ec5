"""A player's own sheet. It is a pack of its own, which the library and the tracker do without."""
