"""Roanapur Quest's sheet: what a player is asked, and what they are offered."""

from collections.abc import Sequence

from calculators.common.drawings import Tone
from calculators.engine.fields import Field, Number, Switch, Values
from calculators.roanapur.fight.cards import marks_text, soak_of
from calculators.roanapur.fight.fields import Ask
from calculators.roanapur.fight.screen import SCREEN
from calculators.sheet.action_fields import Fields, Fold
from calculators.sheet.player.game_sheet import OPTIONS, GameSheet
from calculators.sheet.screen import Move
from rulespy.checks import MAX_TRAIT
from rulespy.fight.outcome import Outcome
from rulespy.fight.play import Action
from rulespy.fight.state import is_stand_in
from rulespy.fight.turns import under_way
from rulespy.roanapur.fight.derived import actions_left, health_of, holder_of
from rulespy.roanapur.fight.rules import RULES
from rulespy.roanapur.fight.state import ATTRIBUTES, Fight, Fighter
from rulespy.roanapur.grappling import GRAPPLE_MOVES
from rulespy.roanapur.moves import EFFECTS
from rulespy.roanapur.pools import MAX_BONUS
from rulespy.roanapur.soaking import MAX_ARMOR
from rulespy.words import counted, label_of

_DV = Number("target-dv", "Their DV", 1, MAX_BONUS, default=1)
_PRONE = Switch("target-prone", "They are prone")
_BASHING = Number("target-bashing", "Their bashing soak", 0, MAX_ARMOR, default=2)
_LETHAL = Number("target-lethal", "Their lethal soak", 0, MAX_ARMOR, default=0)
_CALLED = "Tap in the successes that the GM calls"
_NOTICE = Number("target-notice", "Their Wits + Composure", 0, MAX_TRAIT, default=4, hint=_CALLED)
_GRIP = Number("target-grip", "Their pool", 0, MAX_TRAIT, default=4, hint=_CALLED)
_ACTIONS, _GRAPPLE, _ROLLS, _CARE, _GEAR = "Actions", "Grapple", "Rolls", "Healing", "Weapons and stunts"


class RoanapurSheet(GameSheet["Fight", "Fighter"]):
    ready = (
        "Mara: Str 2, Dex 4, Sta 2, Wits 3, Brawl 2, Composure 3, Athletics 3, Stealth 3;"
        " Pistol, skill 4, accuracy 1, damage 4",
        "Tiger: Str 4, Dex 3, Sta 4, Wits 3, Brawl 4, Resolve 3, Athletics 2",
        "Father Ruiz: Str 2, Dex 3, Sta 3, Wits 4, Brawl 2, Composure 4, Manipulation 4, Streetwise 3;"
        " Knife, skill 3, accuracy 1, damage 1, adds Strength full",
    )
    saves_follow = True
    # The DV stays down while the others act, so the player says when their turn begins, not when it ends.
    new_turn = "My turn"

    def state(self, fight: Fight, me: Fighter) -> tuple[str, Tone]:
        health = health_of(me)
        if me["out"]:
            return "Out" if health.state in ("unhurt", "hurt") else label_of(health.state), "bad"
        if health.state == "unhurt":
            return "Unhurt", "good"
        return marks_text(me), "bad" if health.wound_penalty > 1 else "warn"

    def fit_target(self, target: Fighter, told: Values, do: str) -> None:
        target["defense_modifier"], target["prone"] = told[_DV.name], told[_PRONE.name]
        target["soak"].update({"armor_bashing": told[_BASHING.name], "armor_lethal": told[_LETHAL.name]})
        target.update({"strength": told[_GRIP.name], "wits": told[_NOTICE.name]})
        target.update({"dexterity": 0, "brawl": 0, "composure": 0, "stamina": 0})

    def can_do(self, fight: Fight, me: Fighter, action: Action) -> bool:
        do, done = action["do"], me["actions"]
        if do == "initiative":
            return not under_way(fight)
        if RULES.rule(do).free:
            return True
        repeated = done if do == "aim" else do == "defend" and do in done
        return fight["turn"] == me["id"] and bool(actions_left(fight, me)) and not (me["stunned"] or repeated)

    def hit(self, fight: Fight, me: Fighter, target: Fighter) -> Action:
        return {"do": "hit", "actor": me["id"]}

    def option_fields(self, fight: Fight, me: Fighter) -> Sequence[Field]:
        return [Switch("called_shot", "Called shot")]

    def moves(self, fight: Fight, me: Fighter, target: Fighter) -> Sequence[Move]:
        holder, foe, alone = holder_of(fight, me), target["id"], is_stand_in(target)
        offered: list[tuple[object, Move]] = [(me["prone"], Move("Rise", "rise"))]
        offered += [
            (holder is me and row[0] != me["hold"], Move(row[1], "grapple-move", _GRAPPLE, move=row[0]))
            for row in GRAPPLE_MOVES
        ]
        offered += [
            (holder is me, Move("Let go", "let-go", _GRAPPLE)),
            (holder is target and alone, Move("They change their hold", "held", _GRAPPLE, target=foe)),
            (holder and holder is not me and alone, Move("I am free", "freed", _GRAPPLE)),
            (True, Move("Defend", "defend", _ACTIONS)),
            (True, Move("Aim", "aim", _ACTIONS, target=foe)),
            (not holder, Move("Dash", "dash", _ACTIONS)),
            (not (holder or me["cover"]), Move("Take Cover", "take-cover", _ACTIONS)),
            (not holder and alone, Move("Shield", "shield", _ACTIONS, target=foe)),
            (not (holder or alone), Move("Shield", "shield", _ACTIONS)),
            (True, Move("Distraction", "distraction", _ACTIONS, target=foe)),
            (True, Move("Initiative", "initiative", _ROLLS)),
            (True, Move("Surprise", "surprise", _ROLLS, target=foe)),
            (True, Move("Stun roll", "resist-stun", _ROLLS)),
            (True, Move("Knockdown roll", "resist-knockdown", _ROLLS)),
            (True, Move("Other roll", "check", _ROLLS)),
            (alone and not holder, Move("I am grappled", "held", _GRAPPLE, target=foe)),
            (me["bashing"] or me["lethal"], Move("Heal some levels", "recover", _CARE)),
            (True, Move("Stunt", "stunt", _GEAR)),
            (True, Move("Add a weapon", "add-weapon", _GEAR)),
            (me["weapons"], Move("Remove a weapon", "remove-weapon", _GEAR)),
        ]
        return [move for applies, move in offered if applies]

    def say(self, outcome: Outcome[Fight], me: Fighter) -> str:
        do, title = (outcome.action or {}).get("do"), outcome.title
        if do == "initiative" and me["initiative"] is not None:
            successes = counted(me["initiative"], "success", "successes")
            return f"{me['name']}'s initiative: {successes}, and Wits {me['wits']} for ties"
        if do == "shield" and any(is_stand_in(each) for each in outcome.fight["fighters"]):
            return f"{me['name']} shields an ally"
        return title if title.startswith(me["name"]) else title[:1].upper() + title[1:]


def _hit(ask: Ask, _: object) -> Fields:
    soaks = f"You soak {soak_of(ask.actor, 'bashing')} bashing, or {soak_of(ask.actor, 'lethal')} lethal"
    effects = [(name, label) for name, label, _ in EFFECTS if name != "grappled"]
    return ["damage", ask.field("kind", hint=soaks), "unsoakable", ask.pick("effects", effects)]


def _check(ask: Ask, _: object) -> Fields:
    dots = dict(ask.actor)
    attributes = [(each, f"{label_of(each)} {dots[each]}") for each in ATTRIBUTES]
    return [ask.pick("attribute", attributes, "wits"), "ability", "modifier", "needed"]


def _recover(ask: Ask, _: object) -> Fields:
    bashing, lethal = ask.actor["bashing"], ask.actor["lethal"]
    return [
        ask.number("bashing", 0, bashing, 1) if bashing else None,
        ask.number("lethal", 0, lethal, 0 if bashing else 1) if lethal else None,
    ]


def _control(ask: Ask, _: object) -> Fields:
    alone = any(is_stand_in(each) for each in ask.fight["fighters"])
    mine = ask.field("modifier" if ask.actor["holding"] else "target_modifier", label="My other dice")
    return [_GRIP if alone else None, Fold("Other dice", mine)]


_OPENING: Fields = ["target", Fold("Other dice", "modifier")]

SHEET = RoanapurSheet(
    SCREEN,
    forms={
        "hit": _hit,
        "check": _check,
        "recover": _recover,
        "control": _control,
        "surprise": _OPENING,
        "distraction": _OPENING,
        "held": ["hold"],
    },
    target_fields={
        OPTIONS: [_DV, _BASHING, _LETHAL, _PRONE],
        "attack": [_DV, _PRONE],
        "surprise": [_NOTICE],
        "distraction": [_NOTICE],
        "control": [_GRIP],
    },
)
