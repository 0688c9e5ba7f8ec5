"""EndWorld's `best` tactic: the weapon, sector and number of actions that bring a foe nearest to beaten."""

from __future__ import annotations

from typing import TypeAlias

from rulespy.endworld.counting import selector_odds
from rulespy.endworld.fight import bodies, options
from rulespy.endworld.fight.aim import Aim, reaches
from rulespy.endworld.fight.attacks import Shot
from rulespy.endworld.fight.order import declaring, has_to_declare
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


class Line:
    """One weapon aimed at one sector of a kind of foe.

    Attributes:
        at: The sector's place among the foe's.
        landings: One for each shot, and each dodge that the foe may have.
        means: The average harm to the sector, by the state of its shield and armor.
    """

    def __init__(self, weapon: int, at: int, called: str | None, landings: list[Landing]) -> None:
        self.weapon, self.at, self.called, self.landings = weapon, at, called, landings
        self.means: dict[object, int] = {}


class EndWorldBest(Best["Fight", "Fighter"]):
    says = (
        "They pick the weapon, the called sector and one action or two, for what brings a foe nearest to"
        " beaten. They gang up on the foe who is most dangerous for how easily they fall, until enough is"
        " declared against them. They dodge as well if that spares more harm than it gives up."
    )

    def __init__(self, rules: Game[Fight, Fighter], start: Fight, *, in_match: bool = False) -> None:
        super().__init__(rules, start, in_match=in_match)
        self._lines: Kept[list[list[Line]]] = Kept()
        self._limits: Kept[list[int]] = Kept()
        self._dodged: Kept[int] = Kept()
        self._round: tuple[Fight | None, int] = None, 0
        self._marks: dict[str, list[list[Mark]]] = {}

    def move(self, fight: Fight, who: Fighter) -> Action | None:
        if not has_to_declare(who):
            return None
        against = foes(fight, who)
        # In a match, the beaten are out at once.
        if not against or (not self.in_match and bodies.is_beaten(who)):
            return next_move(fight, who)
        # At the table the Storyteller says whether a double action is possible, or a second shot too hot.
        counts = [1, 2] if self.in_match and who["actions"] <= 2 else [who["actions"]]
        free = len(counts) > 1 and who["actions"] == 1 and not who["declared"]
        marks, side = self._marks_for(fight, who, counts, against), who["side"]
        coming = [
            shot["target"] for each in fight["fighters"] if each["side"] == side for shot in each["attacks"]
        ]
        worths, picked = [], []
        for foe, own in zip(against, marks):
            best = int(2 * own[1][0] > own[0][0]) if free else counts.index(who["actions"])
            share, weapon, _ = own[best]
            shots = 1 + who["weapons"][weapon - 1]["rapid_fire"] if share else 1
            # Attacks on a foe who is out by their turn would lapse.
            enough = share * coming.count(foe["id"]) >= _ENOUGH * shots
            worths.append(-(-share * counts[best] // (10 if enough else 1)))
            picked.append(best)
        place = self.pick(fight, against, worths)
        if place is None:
            return self._idle(fight, who)
        own, best = marks[place], picked[place]
        if free and self._dodge_pays(who, own[1][0], own[best][0] * counts[best]):
            return {"do": "dodge", "actor": who["id"], "actions": 2}
        return {
            "do": "attack",
            "actor": who["id"],
            "target": against[place]["id"],
            "weapon": own[best][1],
            "called": own[best][2],
            "actions": counts[best],
            "both_shots": self.in_match or None,
        }

    def threat(self, fight: Fight, who: Fighter, victim: Fighter) -> int:
        return self._marks_on(fight, who, self._state_of(who, [1]), [1], [victim])[0][0][0]

    def _idle(self, fight: Fight, who: Fighter) -> Action | None:
        """With no attack that can tell. At the table they try all the same, as they cannot know that."""
        usual = next_move(fight, who)
        if self.in_match and usual and usual["do"] == "attack":
            return {"do": "pass" if "Dodge" in who["declared"] else "dodge", "actor": who["id"]}
        return usual

    def _state_of(self, who: Fighter, counts: list[int]) -> str:
        """All that a match changes of a fighter's attacks."""
        faults = [
            (sector["name"], each["name"], each["triggered"], each["malfunctions"])
            for sector in bodies.sectors(who)
            for each in sector["systems"]
            if each["triggered"] != "none" or each["malfunctions"]
        ]
        return repr((self.kinds[who["id"]], counts, who["distance"], faults))

    def _marks_for(
        self, fight: Fight, who: Fighter, counts: list[int], against: list[Fighter]
    ) -> list[list[Mark]]:
        """As `_marks_on`. Nobody is hurt while a round is declared, so like allies share the answer."""
        if self._round[0] is not fight or self._round[1] != fight["round"] or not declaring(fight):
            self._round, self._marks = (fight, fight["round"]), {}
        state = self._state_of(who, counts)
        if state not in self._marks:
            self._marks[state] = self._marks_on(fight, who, state, counts, against)
        return self._marks[state]

    def _marks_on(
        self, fight: Fight, who: Fighter, state: str, counts: list[int], against: list[Fighter]
    ) -> list[list[Mark]]:
        """For each foe, and each number of actions, the best attack."""
        found: list[list[Mark]] = []
        lines, last_kind, last_parts = [], None, None
        for foe in against:
            kind = self.kinds[foe["id"]], foe["cover"] + foe["full_cover"], self._dodge_of(foe)
            parts = bodies.parts(foe)
            if kind != last_kind:
                lines = self._lines_on(fight, who, counts, foe, (state, kind))
            # Most of a crowd is still unhurt, and so just like the one before.
            alike = kind == last_kind and parts == last_parts
            needs = [] if alike else self._needs(foe)
            found.append(found[-1] if alike else [self._mark(fight, who, foe, each, needs) for each in lines])
            last_kind, last_parts = kind, parts
        return found

    def _dodge_of(self, foe: Fighter) -> int | None:
        """The dodge to reckon with, or None for one that has still to be rolled.

        Both sides of a match declare at once, so the side that is listed second must not see this round's
        dodges. A foe who has dodged in an earlier round is expected to do so again.
        """
        if not self.in_match:
            return foe["dodge"]
        return None if len(foe["rolls"]["dodge"]) > foe["declared"].count("Dodge") else 0

    def _lines_on(
        self, fight: Fight, who: Fighter, counts: list[int], foe: Fighter, key: object
    ) -> list[list[Line]]:
        def lines(count: int) -> list[Line]:
            return [
                Line(number, at, called, self._land(fight, who, count, number, foe, called))
                for number in self._in_reach(who)
                for at, called in _points(foe)
            ]

        return self._lines.get(key, lambda: [lines(count) for count in counts])

    def _mark(self, fight: Fight, who: Fighter, foe: Fighter, lines: list[Line], needs: list[int]) -> Mark:
        found: Mark = 0, 1, None
        parts = bodies.parts(foe)
        for line in lines:
            part = parts[line.at]
            guard: object = 2 * part["wear"] + part["shield_down"]
            if part["inner_armor"]:
                guard = repr((guard, [each["wear"] for each in part["inner_armor"]]))
            mean = line.means.get(guard)
            if mean is None:
                weapon = who["weapons"][line.weapon - 1]
                mean = line.means[guard] = _mean(fight, self.original(foe), part, weapon, line.landings)
            worth = min(WHOLE, -(-mean // needs[line.at]))
            if worth > found[0]:
                found = worth, line.weapon, line.called
        return found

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
        dodge = self._dodge_of(foe)
        dodges = _thirds(_usual_dodge(foe)) if dodge is None else [dodge]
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


def _thirds(odds: Distribution) -> list[int]:
    """The middle outcome of the lowest, the middle and the highest third of a roll."""
    found: list[int] = []
    below = 0
    for outcome, ways in odds.weights:
        below += ways
        found += [outcome] * ((6 * below // odds.total + 1) // 2 - len(found))
    return found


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
