"""Firefight's fight tracker."""
