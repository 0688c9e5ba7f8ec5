"""Roanapur Quest's fight tracker."""
