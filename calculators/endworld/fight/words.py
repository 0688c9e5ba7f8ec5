"""An EndWorld fight in words."""

from calculators.sheet.words import Event, Words, for_harm, with_and
from rulespy.endworld.fight import bodies
from rulespy.endworld.fight.order import attack_result
from rulespy.endworld.fight.state import Fight, Fighter, is_mech
from rulespy.fight.outcome import Blow
from rulespy.fight.state import STAND_IN, find
from rulespy.words import label_of, listed, number


class EndWorldWords(Words["Fight", "Fighter"]):
    private = ("add-weapon", "remove-weapon", "add-system", "remove-system", "armor", "shield", "map")
    visible = ("Beaten", "Shield down")

    def hit(self, event: Event[Fight, Fighter], blow: Blow, old: Fighter, new: Fighter) -> str:
        parts = zip(bodies.parts(old), bodies.parts(new))
        places = ["the " + now["name"] for was, now in parts if was != now]
        where = f" in {with_and(places)}" * bool(places)
        if event.do == "stress":
            return f"{new['name']} takes {blow.harm} {event.action['kind']}{where}"
        return event.hits(new) + where + for_harm(blow.harm, "stress" * is_mech(new))

    def summary(self, event: Event[Fight, Fighter]) -> str:
        """A player's own result is no secret, but what it has to beat is."""
        if event.do != "attack" or event.actor["side"] != "party" or event.action["target"] == STAND_IN:
            return ""
        actor = find(event.after, event.actor["id"])
        shots = [number(attack_result(each)) for each in actor["attacks"][len(event.actor["attacks"]) :]]
        target = find(event.after, str(event.action["target"]))
        return f"{actor['name']} declares an attack on {target['name']}, with {with_and(shots)}"

    def changes(self, fight: Fight, old: Fighter, new: Fighter) -> list[str]:
        news = [
            f"{'loses' if now['shield_down'] else 'regains'} the {now['name']} shield"
            for was, now in zip(bodies.parts(old), bodies.parts(new))
            if was["shield_down"] != now["shield_down"]
        ]
        news += [
            f"'s {now['name']} is {label_of(now['triggered'])}"
            for was, now in zip(bodies.systems(old), bodies.systems(new))
            if now["triggered"] not in (was["triggered"], "none")
        ]
        return news + ["is beaten"] * (bodies.is_beaten(new) and not bodies.is_beaten(old))

    def figures(self, fight: Fight, fighter: Fighter) -> list[str]:
        if is_mech(fighter):
            harm = [(each["name"], bodies.stress_of(each)) for each in fighter["sectors"]]
            figures = [f"{name} {number(stress)} stress" for name, stress in harm if stress]
        else:
            figures = [
                f"{each['name']} {listed(each['wounds'])}" for each in fighter["zones"] if each["wounds"]
            ]
        parts = bodies.parts(fighter)
        shield = max([0] + [each["shield"] for each in parts if not each["shield_down"]])
        armor = [
            (bodies.protection_left(each) or 0, each["structure"])
            for part in parts
            for each in bodies.armor_layers(part)
        ]
        figures += [f"Shield {shield}"] * bool(shield)
        figures += ["Armor P{} S{}".format(*max(armor))] if armor else []
        return figures + [f"{each['name']} {each['damage']}" for each in fighter["weapons"]]


WORDS = EndWorldWords()
