"""Firefight's matches."""
