"""A Rustpnk fight in words. The title of an exchange reads aloud as it is."""

from calculators.sheet.words import Words
from rulespy.rustpnk.fight.harm import USUAL_CONDITIONS
from rulespy.rustpnk.fight.state import Fight, Fighter, is_player, tally_of


class RustpnkWords(Words["Fight", "Fighter"]):
    private = ("add-feature", "remove-feature", "make-threat")
    visible = tuple(USUAL_CONDITIONS) + ("Disarmed",)

    def changes(self, fight: Fight, old: Fighter, new: Fighter) -> list[str]:
        return ["is " + each for each in new["conditions"] if each not in old["conditions"]]

    def figures(self, fight: Fight, fighter: Fighter) -> list[str]:
        if is_player(fighter):
            return []
        npc = tally_of(fight, fighter)
        tallies = f"{npc.maximum_wounds - npc.to_defeat} of {npc.maximum_wounds} tallies"
        return [tallies] + [each["name"] for each in fighter["features"]]


WORDS = RustpnkWords()
