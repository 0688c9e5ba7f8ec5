"""This game's stat lines and ready enemies. Use them through `rulespy.characters`."""
