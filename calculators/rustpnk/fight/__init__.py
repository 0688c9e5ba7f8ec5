"""The Rustpnk fight tracker."""
