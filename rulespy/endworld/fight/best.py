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
from rulespy.odds import Chance, Distribution

# The share of a foe that one attack takes out, its weapon's number, and the sector to call, if any.
Mark: TypeAlias = tuple[int, int, str | None]
# The chance that a shot lands where it is aimed, and the damage of those that do.
Landing: TypeAlias = tuple[int, Distribution]
# What an attack on a foe depends on: their kind and defense, and each sector's guard and harm still needed.
Sighting: TypeAlias = tuple[Fighter, tuple[int, int, int | None], list[object], list[int]]
# A foe's id, the place among the `counts` to attack them with, how many shots are enough, their worth,
# and whether both of a double action go to them.
Prospect: TypeAlias = tuple[str, int, int, int, bool]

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


class Survey:
    """One side's view of its foes. Nobody is hurt while a round is declared, so it holds for all of that.

    Attributes:
        marks: By an attacker's state, the best attack on each foe with each number of actions.
        prospects: What follows from those, by the state and the number of actions, or 0 if that is open.
    """

    def __init__(self, allies: list[Fighter], against: list[Fighter], sightings: list[Sighting]) -> None:
        self.allies, self.against, self.sightings = allies, against, sightings
        self.marks: dict[str, list[list[Mark]]] = {}
        self.prospects: dict[tuple[str, int], list[Prospect]] = {}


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
        # By kind, the uses of systems whose breaking does not hinder an attack.
        self._unused = [
            ["nothing"] + ["movement"] * (not any(weapon["melee"] for weapon in each["weapons"]))
            for each in self._originals
        ]
        self._through: Kept[int] = Kept()
        self._hits: Kept[tuple[Chance, Distribution]] = Kept()
        self._round: tuple[Fight | None, int] = None, 0
        self._surveys: dict[str, Survey] = {}

    def move(self, fight: Fight, who: Fighter) -> Action | None:
        if not has_to_declare(who):
            return None
        survey = self._survey(fight, who)
        against = survey.against
        # In a match, the beaten are out at once.
        if not against or (not self.in_match and bodies.is_beaten(who)):
            return next_move(fight, who)
        # At the table the Storyteller says whether a double action is possible, or a second shot too hot.
        counts = [1, 2] if self.in_match and who["actions"] <= 2 else [who["actions"]]
        free = len(counts) > 1 and who["actions"] == 1 and not who["declared"]
        state = self._state_of(who, counts)
        marks, key = survey.marks.get(state), (state, 0 if free else who["actions"])
        if marks is None:
            marks = survey.marks[state] = self._marks_on(fight, who, state, counts, survey.sightings)
        prospects = survey.prospects.get(key)
        if prospects is None:
            prospects = survey.prospects[key] = _prospects(who, against, marks, counts, free)
        coming = [shot["target"] for each in survey.allies for shot in each["attacks"]]
        # Attacks on a foe who is out by their turn would lapse.
        worths = [
            -(-worth // 10) if coming.count(ident) >= enough else worth
            for ident, _, enough, worth, _ in prospects
        ]
        place = self.pick(fight, against, worths)
        if place is None:
            return self._idle(fight, who)
        own, best = marks[place], prospects[place][1]
        if free and self._dodge_pays(who, own[1][0], own[best][0] * counts[best]):
            return {"do": "dodge", "actor": who["id"], "actions": 2}
        ident, _, _, _, twice = prospects[place]
        attack: dict[str, object] = {
            "do": "attack",
            "actor": who["id"],
            "target": ident,
            "weapon": own[best][1],
            "called": own[best][2],
            "actions": counts[best],
            "both_shots": self.in_match or None,
        }
        if twice:
            attack["twice"] = True
        return attack

    def threat(self, fight: Fight, who: Fighter, victim: Fighter) -> int:
        return self._marks_on(fight, who, self._state_of(who, [1]), [1], [self._sight(victim)])[0][0][0]

    def _idle(self, fight: Fight, who: Fighter) -> Action | None:
        """With no attack that can tell. At the table they try all the same, as they cannot know that."""
        usual = next_move(fight, who)
        if self.in_match and usual and usual["do"] == "attack":
            return {"do": "pass" if "Dodge" in who["declared"] else "dodge", "actor": who["id"]}
        return usual

    def _state_of(self, who: Fighter, counts: list[int]) -> str:
        """All that a match changes of a fighter's attacks."""
        state = f"{self.kinds[who['id']]} {counts[0]} {len(counts)} {who['distance']}"
        unused = self._unused[self.kinds[who["id"]]]
        for sector in bodies.sectors(who):
            for each in sector["systems"]:
                if each["malfunctions"] or (each["triggered"] != "none" and each["used_for"] not in unused):
                    state += repr((sector["name"], each["name"], each["triggered"], each["malfunctions"]))
        return state

    def _survey(self, fight: Fight, who: Fighter) -> Survey:
        if self._round[0] is not fight or self._round[1] != fight["round"] or not declaring(fight):
            self._round, self._surveys = (fight, fight["round"]), {}
        side = who["side"]
        if side not in self._surveys:
            against = foes(fight, who)
            allies = [each for each in fight["fighters"] if each["side"] == side]
            self._surveys[side] = Survey(allies, against, [self._sight(foe) for foe in against])
        return self._surveys[side]

    def _sight(self, foe: Fighter) -> Sighting:
        guards: list[object] = []
        for part in bodies.parts(foe):
            guard, inner = 2 * part["wear"] + part["shield_down"], part["inner_armor"]
            guards.append(repr((guard, [each["wear"] for each in inner])) if inner else guard)
        kind = self.kinds[foe["id"]], foe["cover"] + foe["full_cover"], self._dodge_of(foe)
        return foe, kind, guards, self._needs(foe)

    def _marks_on(
        self, fight: Fight, who: Fighter, state: str, counts: list[int], sightings: list[Sighting]
    ) -> list[list[Mark]]:
        """For each foe, and each number of actions, the best attack."""
        found: list[list[Mark]] = []
        lines: list[list[Line]] = []
        for place, seen in enumerate(sightings):
            last = sightings[place - 1]
            if not place or seen[1] != last[1]:
                lines = self._lines_on(fight, who, counts, seen[0], (state, seen[1]))
            # Most of a crowd is still unhurt, and so just like the one before.
            alike = place and seen[1:] == last[1:]
            found.append(found[-1] if alike else [self._mark(fight, who, seen, each) for each in lines])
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

    def _mark(self, fight: Fight, who: Fighter, seen: Sighting, lines: list[Line]) -> Mark:
        foe, _, guards, needs = seen
        highest, found = 0, None
        for line in lines:
            at = line.at
            mean = line.means.get(guards[at])
            if mean is None:
                mean = line.means[guards[at]] = self._mean(fight, who, foe, line)
            if mean > highest * needs[at] and highest < WHOLE:
                highest, found = -(-mean // needs[at]), line
        return (min(WHOLE, highest), found.weapon, found.called) if found else (0, 1, None)

    def _mean(self, fight: Fight, who: Fighter, foe: Fighter, line: Line) -> int:
        """The average harm to the sector aimed at, out of `WHOLE`."""
        weapon, part, fresh = who["weapons"][line.weapon - 1], bodies.parts(foe)[line.at], self.original(foe)
        guard = options.guard_of(part), options.weakness_of(fight, fresh, part), fresh["dampener"]
        mean = 0
        for chance, damages in line.landings:
            if chance:
                hits = damages.weights[0][0] if len(damages.weights) == 1 else damages.weights
                key = guard, weapon["kinetic"], weapon["armor_piercing"], hits
                mean += times(chance, self._through.get(key, _through, fight, fresh, part, weapon, damages))
        return mean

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
        limits = self._limits.get(self.kinds[foe["id"]], _limits, self.original(foe))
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
                key = self.kinds[who["id"]], number, shot.net, shot.needed, len(shot.earlier), escape
                chance, damages = self._hits.get(key, options.hits_of, shot, weapon, 0, escape)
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
        spared = self._dodged.get(self.kinds[who["id"]], self._spared, who)
        return with_dodge > 0 and spared * without > (without - with_dodge) * WHOLE

    def _spared(self, who: Fighter) -> int:
        """The share of hits that a dodge turns away, against the foe whom it hinders least."""
        who = self.original(who)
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


def _prospects(
    who: Fighter, against: list[Fighter], marks: list[list[Mark]], counts: list[int], free: bool
) -> list[Prospect]:
    """`free` is whether the fighter may still choose between one action and two."""
    found, best = [], counts.index(who["actions"])
    for foe, own in zip(against, marks):
        if free:
            best = 1 if 2 * own[1][0] > own[0][0] else 0
        share, weapon, _ = own[best]
        rapid = share > 0 and who["weapons"][weapon - 1]["rapid_fire"]
        enough = -(-_ENOUGH * (1 + rapid) // share) if share else 0
        twice = free and best == 1 and enough > 1 and not rapid
        # Two more attacks would be one too many on a foe who needs only one.
        found.append((foe["id"], best, enough - twice, share * counts[best], twice))
    return found


def _through(fight: Fight, foe: Fighter, part: Part, weapon: Weapon, damages: Distribution) -> int:
    """The average harm of a hit on a sector, out of `WHOLE`. Wearing down its guard counts as 1."""
    through = parts_of(options.mean_through(fight, foe, part, damages, weapon))
    return through or WHOLE * options.wears_down(foe, part, damages.weights[-1][0], weapon)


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
