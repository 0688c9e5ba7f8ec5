"""A fighter at a glance, and their open card."""

from calculators.common.buttons import chips
from calculators.common.drawings import Tone, note
from calculators.common.html import Html
from calculators.engine.answer import figure
from calculators.roanapur.parts.drawings import LEVEL_LABELS
from calculators.sheet import buttons
from calculators.sheet.screen import Row
from rulespy.fight.state import find
from rulespy.roanapur.fight.derived import defense_of, health_of, holder_of
from rulespy.roanapur.fight.state import Fight, Fighter
from rulespy.roanapur.grappling import CHOKE_ROUNDS
from rulespy.roanapur.turns import find_actions
from rulespy.roanapur.wounds import HEALTH_LEVELS
from rulespy.words import label_of, listed, number, signed

_HOLDING = {"plain": "Holds", "restrain": "Restrains", "choke": "Chokes", "human-shield": "Behind"}
_HELD = {"plain": "Held by", "restrain": "Restrained by", "choke": "Choked by", "human-shield": "Shield for"}


def row(fight: Fight, who: Fighter) -> Row:
    """DV first, as it is what everyone else asks."""
    harm, health = (who["bashing"] + who["lethal"], len(HEALTH_LEVELS)), health_of(who)
    if who["out"]:
        return Row(harm, [("Out" if health.state in ("unhurt", "hurt") else label_of(health.state), "bad")])
    guard = defense_of(fight, who, cover=who["cover"])
    lowered = guard.dv < guard.refreshed_dv or who["prone"] or holder_of(fight, who)
    states: list[tuple[object, str, Tone]] = [
        (True, f"DV {guard.dv}", "warn" if lowered else "plain"),
        (who["stunned"] or who["turn_lost"], "Stunned", "bad"),
        (who["prone"], "Prone", "bad"),
        (health.wound_penalty, "Wounds " + number(-health.wound_penalty), "warn"),
        (who["injuries"], "Crippled", "bad"),
        (who["cover"], "In cover", "good"),
        ("defend" in who["actions"], "Defending", "good"),
        (who["stunt"], "Stunt " + signed(who["stunt"]), "good"),
        (who["initiative"] is not None and not fight["round"], f"Initiative {who['initiative']}", "plain"),
    ]
    tags = [(text, tone) for applies, text, tone in states if applies] + _grapple(fight, who)
    toward = [("Aiming at", who["aiming_at"] or who["aimed_at"]), ("Shields", who["shielding"])]
    for words, ident in toward + [("Can ambush", each) for each in who["ambushing"]]:
        if ident:
            tags.append((f"{words} {find(fight, ident)['name']}", "good"))
    return Row(harm, tags)


def _grapple(fight: Fight, who: Fighter) -> list[tuple[str, Tone]]:
    holder = holder_of(fight, who)
    if holder is None:
        return []
    count = f", {holder['choke_rounds']}/{CHOKE_ROUNDS}" if holder["hold"] == "choke" else ""
    if holder is who:
        return [(f"{_HOLDING[who['hold']]} {find(fight, who['holding'])['name']}{count}", "warn")]
    return [(f"{_HELD[holder['hold']]} {holder['name']}{count}", "bad")]


def card(fight: Fight, who: Fighter) -> list[Html | None]:
    """The health track, conditions, the defense pool and what has lowered it."""
    guard, levels = defense_of(fight, who, cover=who["cover"]), len(HEALTH_LEVELS)
    done = listed([action.label for action in find_actions(who["actions"])])
    stun = "turn_lost" if who["turn_lost"] else "stunned"
    return [
        buttons.track(who, "Lethal", "lethal", who["lethal"], levels, mark="cross", labels=LEVEL_LABELS),
        buttons.track(
            who,
            "Bashing",
            "bashing",
            who["bashing"],
            levels - who["lethal"],
            mark="slash",
            labels=LEVEL_LABELS[who["lethal"] :],
        ),
        chips(
            buttons.toggle(who, "Stunned", stun, who["turn_lost"] or who["stunned"]),
            buttons.toggle(who, "Prone", "prone", who["prone"]),
            buttons.toggle(who, "In cover", "cover", who["cover"]),
            buttons.amount(who, "Crippled", listed(who["injuries"]), "injuries") if who["injuries"] else None,
        ),
        figure("defense_pool", "Defense pool", guard.pool),
        figure("refreshed_dv", "DV next turn", guard.refreshed_dv),
        note(f"{'This' if fight['turn'] == who['id'] else 'Last'} turn: {done}.") if done else None,
    ]
