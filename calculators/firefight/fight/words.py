"""A Firefight fight in words."""

from calculators.sheet.words import Event, Words, for_harm, with_and
from rulespy.fight.outcome import Blow
from rulespy.firefight.armor import combined_sp, location_of
from rulespy.firefight.fight.harm import layers_at
from rulespy.firefight.fight.state import PLACES, Fight, Fighter, is_gun
from rulespy.firefight.track import wound_state
from rulespy.words import label_of

_WOUNDED = {"Light": "lightly", "Serious": "seriously", "Critical": "critically", "Mortal": "mortally"}
_VERBS = {"kick": "kicks", "throw": "throws", "choke": "chokes"}


class FirefightWords(Words["Fight", "Fighter"]):
    visible = ("Stunned", "Prone", "Dodging", "Unarmed")

    def hit(self, event: Event[Fight, Fighter], blow: Blow, old: Fighter, new: Fighter) -> str:
        given = event.action.get("called") or event.action.get("location")
        places = [str(given)] if given else []
        for each in event.result.thrown:
            if each.field.startswith("location") and isinstance(each.faces, (list, tuple)):
                places.append(location_of(each.faces[0]))
        verb = _VERBS.get(str(event.action.get("move")))
        if not (places or verb or blow.harm):
            return ""
        named = ["the " + label_of(at).lower() for at in places]
        where = f" {len(places)} times" if len(places) > 2 else f" in {with_and(named)}" * bool(places)
        if len(places) == 2 and places[0] == places[1]:
            where = f" twice in {named[0]}"
        opening = f"{event.actor['name']} {verb} {new['name']}" if verb else event.hits(new)
        return opening + where + for_harm(blow.harm)

    def summary(self, event: Event[Fight, Fighter]) -> str:
        return f"{event.actor['name']} lays down suppressive fire" if event.do == "suppress" else ""

    def changes(self, fight: Fight, old: Fighter, new: Fighter) -> list[str]:
        was, now = [_WOUNDED.get(wound_state(each["wounds"]).name.split(" ")[0]) for each in (old, new)]
        news = [f"is {now} wounded"] if now and now != was else []
        news += [
            f"loses the {label_of(at).lower()}" for at in new["limbs_lost"] if at not in old["limbs_lost"]
        ]
        happened = [
            (new["stunned"] > old["stunned"], "is stunned"),
            (new["stunned"] < old["stunned"], "comes round"),
            (new["prone"] > old["prone"], "goes down"),
            (new["dying"] > old["dying"], "will die at the turn's end"),
        ]
        return news + [text for applies, text in happened if applies]

    def fate(self, fighter: Fighter) -> str:
        return "dead" if fighter["dead"] else super().fate(fighter)

    def figures(self, fight: Fight, fighter: Fighter) -> list[str]:
        stopping = {str(at): combined_sp(layers_at(fighter, at)) for at, _ in PLACES}
        parts = [("head", stopping["head"])]
        for limb in ("arm", "leg"):
            right, left = stopping["right-" + limb], stopping["left-" + limb]
            parts += (
                [(limb + "s", left)] if left == right else [("right " + limb, right), ("left " + limb, left)]
            )
        torso = stopping["torso"]
        armor = ", ".join([f"SP {torso}"] + [f"{name} {sp}" for name, sp in parts if sp != torso])
        held = [
            each["name"] + f" {each['loaded']}/{each['shots']}" * is_gun(each)
            for each in fighter["weapons"]
            if each["in_hand"]
        ]
        return [f"{fighter['wounds']} damage"] * bool(fighter["wounds"]) + [armor] + held


WORDS = FirefightWords()
