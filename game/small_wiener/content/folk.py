"""Those who live here and want no trouble, and what they have to say. Art says nothing."""

from typing import NamedTuple

from game.small_wiener.content.prizes import CLOCK_PARTS

Lines = tuple[str, ...]


class Character(NamedTuple):
    """In a line, a button's name in braces is shown as its prompt."""

    rig: str
    label: str
    voice_semitones: int
    lines: Lines
    later: tuple[tuple[tuple[str, ...], Lines], ...] = ()
    """Other lines, each after the prizes that bring them on. The last that applies is said."""

    def says(self, found: frozenset[str]) -> Lines:
        due = [lines for wanted, lines in self.later if found.issuperset(wanted)]
        return due[-1] if due else self.lines


_PORTER = Character(
    "porter",
    "Mortimer, the porter",
    -9,
    (
        "You will be about the dinner. They are all about the dinner.",
        "I have been going off duty at six for eleven years.",
        "Straight on, for the hall. I am to stop you, so consider yourself stopped.",
    ),
    (
        (("magnetic-boots",), ("My paper is up on that metal ledge. I was saving the crossword.",)),
        (("newspaper",), ("Keep it. It is the same every day.",)),
    ),
)
_SQUIRREL = Character("squirrel", "A squirrel", 9, ())
_PIGEON = Character("pigeon", "The clerk", 2, ())

FOLK = {
    "porter": _PORTER,
    "porter-at-last": _PORTER._replace(
        lines=(
            "There is a lift. You did not ask.",
            "She guards, so grab. She hides, so send things back. She fences, so feint.",
            "If it goes badly, may I have the sword? It would make a good shelf.",
        ),
        later=(),
    ),
    "keeper": Character(
        "keeper",
        "Mrs Fusee, the clock-keeper",
        6,
        (
            "Do not tell me the time. I know the time. It is the only one we have.",
            "Her Grace had three parts taken out of my clock, and gave them to her friends.",
            "The Kitchens and the Baths are down that ladder, in whichever order you like least.",
        ),
        (
            (("mainspring",), ("My mainspring! It is full of hair.", "The Baths next. Be brave.")),
            (("pendulum",), ("My pendulum! It smells of lavender.", "The Kitchens next. Be good.")),
            (
                ("mainspring", "pendulum"),
                (
                    "Two of three. The hammer was posted to the Rookery, second class.",
                    "Climb to the top of this hall, and go right.",
                ),
            ),
            (
                CLOCK_PARTS,
                (
                    "That is all of it. The tower gate is up on the left.",
                    "You will have to move her. She has tied up the minute hand, in wool.",
                ),
            ),
        ),
    ),
    "snail": Character(
        "snail",
        "The chef",
        -5,
        (
            "Dinner is very nearly ready. I have never been so well ahead.",
            "It is in the cupboard. You know what. It came out on Tuesdays.",
            "All its armour is in front. Parry it, or get behind and go for the bag.",
        ),
        ((("mainspring",), ("It has stopped? Then I must hurry.", "…", "There. That was it.")),),
    ),
    "goldfish": Character(
        "goldfish",
        "Gerald",
        4,
        (
            "Hello! I am new here.",
            "The Admiral's tub is shut until he reloads. And he does hate his own shots back.",
            "Hello! I am new here.",
        ),
        ((("pendulum",), ("Somebody has sunk the Admiral!", "Who is the Admiral?")),),
    ),
    "pigeon": _PIGEON._replace(
        lines=(
            "This window is closed. It opens at six.",
            "The fencers answer anything that they see you start. So start, and do not finish.",
            "We do much the same with complaints.",
        )
    ),
    "pigeon-counter": _PIGEON._replace(
        lines=(
            "This window is also closed.",
            "He falls for a feint. When he hides behind the mailbag, take it off him.",
            "You did not hear it from me. You will hear it from me in three to five days.",
        ),
        later=((("bell-hammer",), ("You bit the Postmaster.", "I shall need that in writing.")),),
    ),
    "squirrel-pantry": _SQUIRREL._replace(
        lines=("Do not mind me. I am only a little higher up than you can manage.",)
    ),
    "squirrel-cupboard": _SQUIRREL._replace(
        lines=(
            "You again. I have a place in the Rookery, behind a cracked wall.",
            "I mention it because you will never get there.",
        )
    ),
    "squirrel-drey": _SQUIRREL._replace(
        lines=(
            "Oh. Nobody has ever actually caught up.",
            "That is how it is done: one jumps, and then one simply jumps again.",
            "You do not know what to do now, do you? No. None of you has a plan.",
        )
    ),
}
"""By a room's `character`."""
