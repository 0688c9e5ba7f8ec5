"""The Red Markets calculators."""
