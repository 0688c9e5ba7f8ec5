"""The matches that a page plays, and how far each is to go. The page only adds up their batches."""

from collections.abc import Sequence
from typing import TypeAlias, TypedDict

from calculators.match.batches import Batch, tally_of
from calculators.match.inputs import Inputs

# A key, the match as `Setup.job` wrote it (empty if the page has it), and how many fights it is to have.
Job: TypeAlias = tuple[str, str, int]

MAIN, COMPARED, AGAINST = "main", "compared", "against "


class Run(TypedDict):
    """A job as it stands: the `fights` that it is to have, and the `tally` of those that are in."""

    key: str
    fights: int
    tally: Batch | None


class Runs:
    """All the jobs of a page.

    Attributes:
        against: The tallies of the search for a fair fight, by number of enemies.
        next_jobs: The jobs to add or to play further.
        searching: The search is not over.
        finished: Nothing is left to play.
    """

    def __init__(self, inputs: Inputs, runs: Sequence[Run]) -> None:
        tallies = {each["key"]: tally_of(**each["tally"]) for each in runs if each["tally"]}
        self.main, self.compared = tallies.get(MAIN), tallies.get(COMPARED)
        self.against = {int(key[len(AGAINST) :]): tallies[key] for key in tallies if key.startswith(AGAINST)}
        self.played = sum([each.fights for each in tallies.values()])
        asked = {each["key"]: each["fights"] for each in runs}
        # A rule sees only whole runs, as what else has come in depends on which worker was quicker.
        busy = [key for key in asked if key not in tallies or tallies[key].fights < asked[key]]
        self.next_jobs: list[Job] = []
        for key, job in ((MAIN, inputs.job), (COMPARED, inputs.comparison.job)):
            if job and key not in busy:
                fights = inputs.setup.goal.wanted(tallies.get(key))
                self.next_jobs += [(key, "" if key in asked else job, fights)] * (fights != asked.get(key))
        search = inputs.fairness.search
        self.searching = any(key.startswith(AGAINST) for key in busy)
        step = search.wanted(self.against) if search and not self.searching else None
        if step:
            self.searching, key = True, AGAINST + str(step[0])
            self.next_jobs.append((key, "" if key in asked else inputs.fairness.job(step[0]), step[1]))
        asked.update({key: fights for key, _, fights in self.next_jobs})
        self.wanted = sum(asked.values())
        self.finished = not (busy or self.next_jobs)
