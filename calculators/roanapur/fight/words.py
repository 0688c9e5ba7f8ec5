"""A Roanapur Quest fight in words."""

from calculators.sheet.words import Event, Words, for_harm
from rulespy.fight.outcome import Blow
from rulespy.fight.state import find
from rulespy.roanapur.fight.derived import health_of
from rulespy.roanapur.fight.gear import attacks_of, usual_attack
from rulespy.roanapur.fight.state import Fight, Fighter


class RoanapurWords(Words["Fight", "Fighter"]):
    private = ("add-weapon", "remove-weapon", "stunt")
    visible = ("Stunned", "Prone", "Crippled", "In cover", "Defending")

    def hit(self, event: Event[Fight, Fighter], blow: Blow, old: Fighter, new: Fighter) -> str:
        actor, cut = event.actor, new["lethal"] - old["lethal"]
        # Where the health track is full, its marks no longer tell which kind it was.
        harm = for_harm(blow.harm, "lethal" if cut == blow.harm else "" if cut or new["out"] else "bashing")
        if event.do != "attack":
            return event.hits(new) + harm
        move = dict(attacks_of(actor)).get(str(event.action.get("move"))) or usual_attack(actor)[1]
        holds = find(event.after, actor["id"])["holding"] not in (None, actor["holding"])
        if holds and not blow.harm:
            return f"{actor['name']} grapples {new['name']}"
        return f"{actor['name']}'s {move} hits {new['name']}" + (harm if blow.harm else " for no damage")

    def changes(self, fight: Fight, old: Fighter, new: Fighter) -> list[str]:
        happened = [
            (new["stunned"] > old["stunned"], "is stunned"),
            (new["turn_lost"] > old["turn_lost"], "loses this turn"),
            (new["prone"] > old["prone"], "falls prone"),
        ]
        return [text for applies, text in happened if applies]

    def fate(self, fighter: Fighter) -> str:
        state = health_of(fighter).state
        return super().fate(fighter) if state in ("unhurt", "hurt") else state

    def figures(self, fight: Fight, fighter: Fighter) -> list[str]:
        marks = [(fighter["bashing"], "bashing"), (fighter["lethal"], "lethal")]
        bashing, lethal = fighter["soak"]["armor_bashing"], fighter["soak"]["armor_lethal"]
        armor = [f"Armor {bashing}/{lethal}"] * bool(bashing or lethal)
        return [f"{count} {kind}" for count, kind in marks if count] + armor + [usual_attack(fighter)[1]]


WORDS = RoanapurWords()
