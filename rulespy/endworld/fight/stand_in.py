"""An attack on the stand-in of a player's sheet. It ends at what the player can tell the Storyteller."""

from __future__ import annotations

from collections.abc import Sequence

from rulespy.endworld.attack import damage_dealt
from rulespy.endworld.counting import SIDES
from rulespy.endworld.fight.aim import Aim, judge
from rulespy.endworld.fight.bodies import as_weapon
from rulespy.endworld.fight.order import attack_result
from rulespy.endworld.fight.state import Declared, Play
from rulespy.endworld.selectors import amplitude
from rulespy.endworld.targeting import count_shifts
from rulespy.words import counted, listed, number


def tell(play: Play, aim: Aim, shots: Sequence[Declared]) -> str:
    """Settle shots that have just been declared, as far as the target's defense is known, and say so."""
    weapon, said = aim.weapon, []
    for declared in shots:
        play.actor["attacks"].remove(declared)
        said.append(_shot(play, aim, declared))
    heat = len(shots) * (weapon["heat"] + shots[0]["overcharge"])
    return f"{weapon['name']}: " + ". Second shot: ".join(said) + f". {heat} heat" * (heat > 0)


def _shot(play: Play, aim: Aim, declared: Declared) -> str:
    weapon, kept, result = aim.weapon, declared["dice"], attack_result(declared)
    value, outcome, leftover = judge(play, aim, declared, declared["flanking"])
    defense = aim.defense(declared["flanking"]).value
    rolled = f"result {number(result)}" + f", attack value {number(value)}" * (value != result)
    if not leftover:
        return rolled + (f", only the vicinity against {defense}" if outcome == "vicinity" else ", a miss")
    tens = amplitude(kept, SIDES, SIDES)
    damage = damage_dealt(play.working, as_weapon(weapon), declared["overcharge"], leftover, tens)
    pushes, pulls = count_shifts(play.working, kept, 0, play.fight["rulings"]["net_shifts"])
    words = [f"{damage} damage to the {declared['sector']}"]
    words += [f"less {weapon['per_leftover']} for each point of defense"] * bool(
        weapon["per_leftover"] and not defense
    )
    words += ["Armor Piercing"] * weapon["armor_piercing"] + ["not kinetic"] * (not weapon["kinetic"])
    words += [f"Blast {weapon['blast']}"] * (weapon["blast"] > 0)
    shifts = [f"{counted(pushes, 'shift')} for them"] * (pushes > 0)
    shifts += [f"{counted(pulls, 'shift')} for {play.actor['name']}"] * (pulls > 0)
    against = f" beats {defense}" * (defense > 0)
    return f"{rolled}{against}, for {listed(words)}. {listed(shifts) or 'No shifts'}"
