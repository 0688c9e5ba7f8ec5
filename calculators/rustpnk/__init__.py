"""The Rustpnk calculators."""
