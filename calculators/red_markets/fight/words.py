"""A Red Markets fight in words."""

from calculators.sheet.words import Event, Words, for_harm
from rulespy.fight.outcome import Blow
from rulespy.fight.state import find
from rulespy.red_markets.fight.gear import weapon_of
from rulespy.red_markets.fight.harm import armor_left, health_of
from rulespy.red_markets.fight.state import PLACES, Fight, Fighter, is_mob, is_taker
from rulespy.red_markets.fight.tasks import task_name
from rulespy.red_markets.mobs import REACH
from rulespy.words import counted, label_of, listed


class RedMarketsWords(Words["Fight", "Fighter"]):
    visible = ("Hobbled", "Lamed", "Winged", "Maimed", "Gassed")

    def hit(self, event: Event[Fight, Fighter], blow: Blow, old: Fighter, new: Fighter) -> str:
        if is_mob(new):
            return f"{event.hits(new)}, and puts {counted(blow.harm, 'Casualty', 'Casualties')} down"
        for at in PLACES:
            was, now = old["wounds"][at], new["wounds"][at]
            if was != now:
                # Where a location is full, its marks no longer tell which kind it was.
                kinds = [kind for kind in ("Kill", "Stun") if _gained(old, new, at, kind) == blow.harm]
                return f"{event.hits(new)} in the {label_of(at).lower()}{for_harm(blow.harm, listed(kinds))}"
        return event.hits(new) + for_harm(blow.harm)

    def summary(self, event: Event[Fight, Fighter]) -> str:
        return f"{event.actor['name']} peels off a part of the mob" if event.do == "peel" else ""

    def changes(self, fight: Fight, old: Fighter, new: Fighter) -> list[str]:
        if is_mob(new):
            victim = find(fight, new["victim"])["name"] if new["victim"] else ""
            closer = "closes in" + f" on {victim}" * bool(victim)
            return (
                [closer] + ["is in reach"] * (new["shamble"] == REACH)
                if new["shamble"] < old["shamble"]
                else []
            )
        news = []
        if old["wounds"] != new["wounds"]:
            had = health_of(old).statuses
            news += ["is " + label_of(each[1]) for each in health_of(new).statuses if each not in had]
        task = new["task"]
        if new["finished"] and task != old["task"]:
            news.append("finishes " + new["finished"])
        elif task["progress"] > old["task"]["progress"]:
            news.append(f"works on {task_name(new)}, {task['progress']} of {task['length']}")
        return news

    def fate(self, fighter: Fighter) -> str:
        if is_mob(fighter):
            return "wiped out" if not fighter["mass"] else super().fate(fighter)
        health = health_of(fighter)
        return "dead" if health.dead else "unconscious" if health.down and is_taker(fighter) else "down"

    def looks(self, fight: Fight, fighter: Fighter) -> str:
        if not is_mob(fighter):
            return ""
        if fighter["doing"] != "hunting":
            return fighter["doing"]
        return "in reach" if fighter["shamble"] == REACH else "closing in"

    def figures(self, fight: Fight, fighter: Fighter) -> list[str]:
        if is_mob(fighter):
            return []
        figures = []
        for at in PLACES:
            boxes = fighter["wounds"][at]
            marks = [
                f"{count} {kind}"
                for count, kind in ((boxes["kill"], "Kill"), (boxes["stun"], "Stun"))
                if count
            ]
            figures += [f"{label_of(at)} {listed(marks)}"] if marks else []
        armor, weapon = max([armor_left(fighter, at) for at in PLACES]), weapon_of(fighter)
        figures += [f"Armor {armor}"] * bool(armor)
        if not is_taker(fighter):
            return figures + [weapon["name"]]
        charges = f" {weapon['charges']}/{weapon['capacity']}" * (weapon["spends"] == "charges")
        return figures + [weapon["name"] + charges, counted(fighter["rations"], "ration")]


def _gained(old: Fighter, new: Fighter, at: str, kind: str) -> int:
    was, now = old["wounds"][at], new["wounds"][at]
    return now["kill"] - was["kill"] if kind == "Kill" else now["stun"] - was["stun"]


WORDS = RedMarketsWords()
