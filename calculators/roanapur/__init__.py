"""Roanapur Quest's calculators."""
