"""What this game's pasted sheets and lists say, beyond its stat lines."""
