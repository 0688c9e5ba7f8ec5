"""The Red Markets fight tracker."""
