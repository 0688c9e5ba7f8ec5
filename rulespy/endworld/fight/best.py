"""EndWorld's `best` tactic: the weapon, sector and number of actions that bring a foe nearest to beaten."""

from __future__ import annotations

from typing import TypeAlias

from rulespy.endworld.counting import selector_odds
from rulespy.endworld.fight import bodies, options
from rulespy.endworld.fight.attacks import Aim, Shot, reaches
from rulespy.endworld.fight.order import has_to_declare
from rulespy.endworld.fight.state import Fight, Fighter, Part, Weapon, is_mech
from rulespy.endworld.fight.tactics import next_move
from rulespy.endworld.rounds import action_penalty
from rulespy.endworld.stress import sector_stress
from rulespy.endworld.targeting import shifts_to_miss
from rulespy.fight import play
from rulespy.fight.best import WHOLE, Best, Kept, parts_of, times
from rulespy.fight.play import Action, Game
from rulespy.fight.state import foes
from rulespy.odds import Distribution

# The share of a foe that one attack takes out, its weapon's number, and the sector to call, if any.
Mark: TypeAlias = tuple[int, int, str | None]
# The chance that a shot lands where it is aimed, and the damage of those that do.
Landing: TypeAlias = tuple[int, Distribution]

# Attacks that are expected to take this much of a foe will mostly beat them, as armor wears with each hit.
_ENOUGH = WHOLE * 3 // 5


class EndWorldBest(Best["Fight", "Fighter"]):
    says = (
        "They pick the weapon, the called sector and one action or two, for what brings a foe nearest to"
        " beaten. They gang up on the foe who is most dangerous for how easily they fall, until enough is"
        " declared against them. They dodge as well if that spares more harm than it gives up."
    )

    def __init__(self, rules: Game[Fight, Fighter], start: Fight, *, in_match: bool = False) -> None:
        super().__init__(rules, start, in_match=in_match)
        self._marks: Kept[list[Mark]] = Kept()
        self._means: Kept[int] = Kept()
        self._landings: Kept[list[Landing]] = Kept()
        self._limits: Kept[list[int]] = Kept()
        self._weapons: Kept[list[int]] = Kept()
        self._points: Kept[list[tuple[int, str | None]]] = Kept()
        self._dodged: Kept[int] = Kept()

    def move(self, fight: Fight, who: Fighter) -> Action | None:
        if not has_to_declare(who):
            return None
        against = foes(fight, who)
        # In a match, the beaten are out at once.
        if not against or (not self.in_match and bodies.is_beaten(who)):
            return next_move(fight, who)
        # At the table the Storyteller says whether a double action is possible, or a second shot too hot.
        counts = [1, 2] if self.in_match and who["actions"] == 1 and not who["declared"] else [who["actions"]]
        state, allies = self._state_of(fight, who), [e for e in fight["fighters"] if e["side"] == who["side"]]
        coming = [attack["target"] for each in allies for attack in each["attacks"]]
        marks = [self._marks_on(fight, who, state, counts, each) for each in against]
        worths = []
        for foe, own in zip(against, marks):
            worth = max([mark[0] * count for mark, count in zip(own, counts)])
            # Attacks on a foe who is out by their turn would lapse.
            worths.append(-(-worth // 10) if own[-1][0] * coming.count(foe["id"]) >= _ENOUGH else worth)
        place = self.pick(fight, against, worths)
        if place is None:
            return self._idle(fight, who)
        own = marks[place]
        totals = [mark[0] * count for mark, count in zip(own, counts)]
        best = totals.index(max(totals))
        if len(counts) > 1 and self._dodge_pays(who, own[1][0], totals[best]):
            return {"do": "dodge", "actor": who["id"], "actions": 2}
        _, weapon, called = own[best]
        attack = {"do": "attack", "actor": who["id"], "target": against[place]["id"], "weapon": weapon}
        return dict(attack, called=called, actions=counts[best], both_shots=self.in_match or None)

    def threat(self, fight: Fight, who: Fighter, victim: Fighter) -> int:
        return self._marks_on(fight, who, self._state_of(fight, who), [1], victim)[0][0]

    def _idle(self, fight: Fight, who: Fighter) -> Action | None:
        """With no attack that can tell. At the table they try all the same, as they cannot know that."""
        usual = next_move(fight, who)
        if self.in_match and usual and usual["do"] == "attack":
            return {"do": "pass" if "Dodge" in who["declared"] else "dodge", "actor": who["id"]}
        return usual

    def _state_of(self, fight: Fight, who: Fighter) -> str:
        """All that a match changes of a fighter's attacks."""
        systems = enumerate(bodies.systems(who))
        faults = [
            (n, s["triggered"], s["malfunctions"])
            for n, s in systems
            if s["triggered"] != "none" or s["malfunctions"]
        ]
        return repr((self.kinds[who["id"]], who["distance"], faults))

    def _marks_on(
        self, fight: Fight, who: Fighter, state: str, counts: list[int], foe: Fighter
    ) -> list[Mark]:
        """For each number of actions, the best attack on a foe."""
        kind, parts = self.kinds[foe["id"]], bodies.parts(foe)
        if is_mech(foe):
            hurt = [(s["damage"], s["wear"], s["shield_down"], s["inner_armor"]) for s in foe["sectors"]]
        else:
            hurt = [(sum(z["wounds"]), z["wear"], z["shield_down"], z["inner_armor"]) for z in foe["zones"]]

        cover = foe["cover"] + foe["full_cover"]

        def mean(count: int, number: int, at: int, called: str | None) -> int:
            shot = state, count, number, kind, cover, called

            def work() -> int:
                landings = self._landings.get(
                    shot, lambda: self._land(fight, who, count, number, foe, called)
                )
                return _mean(fight, self.original(foe), parts[at], who["weapons"][number - 1], landings)

            return self._means.get((shot, hurt[at][1:]), work)

        def best(count: int, needs: list[int]) -> Mark:
            found: Mark = 0, 1, None
            for number in self._weapons.get(state, lambda: self._in_reach(who)):
                for at, called in self._points.get(kind, lambda: _points(foe)):
                    worth = min(WHOLE, -(-mean(count, number, at, called) // needs[at]))
                    if worth > found[0]:
                        found = worth, number, called
            return found

        key = state, counts, kind, cover, hurt
        return self._marks.get(key, lambda: [best(count, self._needs(foe)) for count in counts])

    def _in_reach(self, who: Fighter) -> list[int]:
        """In a match, a melee weapon reaches any foe. At the table it does only at its own distance."""
        return [
            number
            for number in usable_weapons(who)
            if self.in_match or reaches(who["weapons"][number - 1], who["distance"])
        ]

    def _needs(self, foe: Fighter) -> list[int]:
        """For each sector or zone, the harm there that would beat a foe."""
        if not is_mech(foe):
            left = bodies.BEATING_WOUNDS - sum([sum(zone["wounds"]) for zone in foe["zones"]])
            return [max(1, left)] * len(foe["zones"])
        limits = self._limits.get(self.kinds[foe["id"]], lambda: _limits(self.original(foe)))
        return [
            limit - sector["damage"]
            if limit > sector["damage"]
            else max(1, bodies.BEATING_DAMAGE - sector["damage"])
            for limit, sector in zip(limits, foe["sectors"])
        ]

    def _land(
        self, fight: Fight, who: Fighter, count: int, number: int, foe: Fighter, called: str | None
    ) -> list[Landing]:
        weapon, landings = who["weapons"][number - 1], []
        # Both sides of a match declare at once, so the one that is listed second must not know the dodges.
        dodges = [0, _usual_dodge(self.original(foe)).mean.scaled(1)] if self.in_match else [foe["dodge"]]
        for dodge in dodges:
            for second in [False] + [True] * (weapon["rapid_fire"] and (self.in_match or who["both_shots"])):
                shot = self._shot(fight, who, count, number, foe, dodge, called, second)
                # A person's wounds add up wherever they are. A mech is beaten by one sector's stress.
                escape = 1 if is_mech(foe) else shifts_to_miss(shot.body, shot.sector)
                chance, damages = options.hits_of(shot, weapon, 0, escape)
                landings.append((-(-parts_of(chance) // len(dodges)), damages))
        return landings

    def _shot(
        self,
        fight: Fight,
        who: Fighter,
        count: int,
        number: int,
        foe: Fighter,
        dodge: int,
        called: str | None = None,
        second: bool = False,
    ) -> Shot:
        attacker, target, duel, weapon = who.copy(), foe.copy(), fight.copy(), who["weapons"][number - 1]
        attacker["actions"], attacker["sniping"], target["dodge"] = count, 0, dodge
        duel["fighters"], duel["tactical"] = [attacker], False
        aim = Aim(fight, weapon, target, None if weapon["melee"] else who["distance"])
        given = options.ATTACK.filled({"called": called})
        return Shot(play.Play(self.rules, duel, {"actor": who["id"]}), aim, given, second)

    def _dodge_pays(self, who: Fighter, with_dodge: int, without: int) -> bool:
        """Whether a dodge cuts the harm that a fighter takes by a larger share than the harm they do."""
        spared = self._dodged.get(self.kinds[who["id"]], lambda: self._spared(self.original(who)))
        return with_dodge > 0 and spared * without > (without - with_dodge) * WHOLE

    def _spared(self, who: Fighter) -> int:
        """The share of hits that a dodge turns away, against the foe whom it hinders least."""
        dodges, shares = _usual_dodge(who), []
        for foe in self.originals_against(who):
            for number in usable_weapons(foe):
                still = self._shot(self.start, foe, 2, number, who, 0)
                reads, hits = selector_odds(still.selectors, still.net), 0
                for dodge, ways in dodges.weights:
                    needed = self._shot(self.start, foe, 2, number, who, dodge).needed
                    hits += ways * parts_of(reads.at_least(needed))
                before = dodges.total * parts_of(reads.at_least(still.needed))
                shares += [WHOLE - WHOLE * hits // before] if before else []
        return min(shares) if shares else 0


def usable_weapons(fighter: Fighter) -> list[int]:
    """The numbers of the weapons that work, and that reach at the fighter's distance."""
    return [
        number
        for number, weapon in enumerate(fighter["weapons"], 1)
        if (weapon["melee"] or reaches(weapon, fighter["distance"])) and not bodies.breakdown(fighter, weapon)
    ]


def _usual_dodge(fighter: Fighter) -> Distribution:
    """A dodge as one of two actions."""
    return selector_odds((fighter["agility"], fighter["dodge_skill"]), -action_penalty(2))


def _points(foe: Fighter) -> list[tuple[int, str | None]]:
    """Each sector that can be aimed at, as its place among the foe's, and its name if it must be called."""
    names, points = [part["name"] for part in bodies.parts(foe)], options.aiming_points(foe)
    return [(names.index(name), None if name == points[0] else name) for name in points]


def _mean(fight: Fight, foe: Fighter, part: Part, weapon: Weapon, landings: list[Landing]) -> int:
    """The average harm to the sector aimed at, out of `WHOLE`. Wearing down its guard counts as 1."""
    mean = 0
    for chance, damages in landings:
        through = parts_of(options.mean_through(fight, foe, part, damages, weapon))
        if chance and not through and options.wears_down(foe, part, damages.weights[-1][0], weapon):
            through = WHOLE
        mean += times(chance, through)
    return mean


def _limits(mech: Fighter) -> list[int]:
    """For each sector, the damage at which the mech is beaten, perhaps as a vital system shuts down."""
    limits = []
    for sector in mech["sectors"]:
        limit, heat = bodies.BEATING_DAMAGE, bodies.stress_of(sector) - sector["damage"]
        for system, state in zip(sector["systems"], sector_stress(bodies.as_sector(sector)).systems):
            disarms = all(bodies.is_mount(system, each["name"]) for each in mech["weapons"])
            if (disarms or system["used_for"] == "everything") and len(state.thresholds) > 1:
                limit = min(limit, state.thresholds[1] - heat)
        limits.append(limit)
    return limits
