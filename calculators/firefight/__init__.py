"""Firefight's calculators."""
