"""The library page: a game's party, enemies and encounters."""
