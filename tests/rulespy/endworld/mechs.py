"""Three starting mechs. Each reads dice 3 and 2, fires 8 damage, and has armor that reads die 2 twice."""

from tests.support.fighting import Table

FIVE, NINE, THIRTEEN = [1, 2, 3, 4, 5], [1, 4, 5, 8, 9], [2, 6, 7, 8, 9]
ARMOR_2, ARMOR_4 = [1, 1, 5, 6, 7], [1, 2, 5, 6, 7]


class Fight(Table):
    """Fighters A, B and C, and those named."""

    def __init__(self, **more):
        super().__init__("endworld", *"ABC")
        for name, values in more.items():
            self.do("add", name=name, **values)

    def sector(self, name, sector):
        return next(each for each in self[name]["sectors"] if each["name"] == sector)

    def turns(self):
        """Who is up, to the end of the round. Attacks left unresolved are dropped."""
        names = []
        while self.do("next", override=True).up:
            names.append(self.up)
        return "".join(names)

    def shoot(self, actor, target, dice, resolve=(), **values):
        self.do("attack", actor, target=target, dice=dice, override=True, **values)
        return self.do("resolve", actor, override=True, **dict(resolve)).title.removesuffix(" (GM's call)")

    @property
    def declarer(self):
        up = self.rules.up(self.fight)
        return up and up["name"]

    @property
    def due(self):
        return [label for label, _ in self.rules.due(self.fight)]
