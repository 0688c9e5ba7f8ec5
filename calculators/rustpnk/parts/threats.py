"""The example threats and their features, as options for a form."""

from rulespy.reading import slug
from rulespy.rustpnk.features import THREATS

OWN = "own"

THREAT_BY_CODE = {slug(threat.name): threat for threat in THREATS}
THREAT_OPTIONS = [(OWN, "Your own")] + [
    (slug(threat.name), f"{threat.name}, Toughness {threat.toughness}") for threat in THREATS
]

_FEATURES = [
    (f"{slug(threat.name)}-{place + 1}", f"{threat.name}: {feature.name}", feature)
    for threat in THREATS
    for place, feature in enumerate(threat.features or ())
]
FEATURE_BY_CODE = {code: feature for code, _, feature in _FEATURES}
FEATURE_OPTIONS = [(OWN, "Your own")] + [(code, label) for code, label, _ in _FEATURES]
