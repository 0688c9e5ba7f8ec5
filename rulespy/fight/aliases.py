"""The names under which actions were first released, by game. Programs that use them keep working."""

ALIASES = {
    "endworld": {"hit": "damage", "cover": "take-cover", "weapon": "add-weapon", "system": "add-system"},
    "firefight": {"shoot": "attack", "new-weapon": "add-weapon", "discard-weapon": "remove-weapon"},
    "red-markets": {
        "hurt": "damage",
        "market-attack": "attack",
        "new-weapon": "add-weapon",
        "lose-weapon": "remove-weapon",
        "new-mob": "add-mob",
    },
    "roanapur": {"give-weapon": "add-weapon", "drop-weapon": "remove-weapon"},
    "rustpnk": {"suffer": "damage", "new-feature": "add-feature", "drop-feature": "remove-feature"},
}
