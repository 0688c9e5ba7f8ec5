"""The screen of the EndWorld fight tracker."""
