"""Roanapur Quest's matches."""
