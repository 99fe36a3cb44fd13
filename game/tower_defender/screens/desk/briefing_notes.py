"""What the briefing says, of whatever has the focus."""

from game.tower_defender.career import packing, workshop
from game.tower_defender.career.standing import Standing, worth_of
from game.tower_defender.content.difficulties import TOUGHNESS, Difficulty
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.winnings import FOR_A_STAR, marbles_for
from game.tower_defender.rules.armoury import price_of
from game.tower_defender.view.desk import remarks
from game.tower_defender.view.desk.briefing import Note
from game.tower_defender.view.desk.lettering import listed

MOST_NAMED = 3
MARBLES_WORTH_SPENDING, MARBLES_THAT_OUTGROW_NORMAL = 8, 150
ABOUT_PACKING = "Choose a tower to pack it, or to leave it behind."
ABOUT_LENDING = "This map lends you towers that suit it. You can swap in your own."
ABOUT_KEYS = {
    "Suggest": "Packs towers that answer these peeps, and prefers those with ranks.",
    "Workshop": "Spend marbles on new towers, and on ranks for those you have.",
    "Copy link": "Anyone who opens it gets this very map.",
    "New map": "Deals another map.",
    "Last battle": "Goes back to it, with the towers and ranks that it began with.",
    "Resume": "It keeps the towers, ranks and difficulty that it began with.",
}


def note_on(focus: str, standing: Standing, level: Level, packed: tuple[str, ...]) -> Note:
    held = packing.inventory(standing, level)
    if peep := PEEPS.get(focus):
        return Note(focus, peep.blurb, remarks.answers_to(peep, (*held, *standing.on_sale)))
    if focus in TOWERS:
        return _on_tower(focus, standing, level, is_held=focus in held)
    if focus.lower() in list(Difficulty):
        return _on_difficulty(Difficulty(focus.lower()))
    is_lent = any(name not in standing.owned for name in packed)
    about = ABOUT_KEYS.get(focus, ABOUT_LENDING if is_lent else ABOUT_PACKING)
    subject = focus if focus in ABOUT_KEYS else "Ready?"
    if warning := _warning(level, packed, (*held, *standing.on_sale)):
        return Note(subject, about, warning, is_warning=True)
    invested = sum(worth_of(standing.ranks_of(name)) for name in packed)
    if invested >= MARBLES_THAT_OUTGROW_NORMAL and standing.difficulty is not Difficulty.HARD:
        return Note(subject, about, "With so many ranks, Hard will give you a better fight.")
    if standing.marbles >= MARBLES_WORTH_SPENDING:
        return Note(
            subject, about, f"You have {standing.marbles} marbles to spend in the Workshop."
        )
    return Note(subject, about, "Choose a peep, above, to see what answers it.")


def _on_tower(name: str, standing: Standing, level: Level, *, is_held: bool) -> Note:
    kind = TOWERS[name]
    subject = f"{name}, {price_of(kind, ranks=standing.ranks_of(name))} credits"
    uses = remarks.sentences(remarks.good_against(kind, level.peeps), remarks.reach_of(kind))
    if is_held:
        lent = "" if name in standing.owned else "Lent for this map."
        return Note(subject, kind.blurb, remarks.sentences(uses, lent))
    if name in standing.on_sale:
        return Note(subject, kind.blurb, f"On sale for {marbles_for(kind)} marbles. {uses}")
    return Note(subject, kind.blurb, workshop.why_not_buy(standing, name))


def _on_difficulty(difficulty: Difficulty) -> Note:
    change = TOUGHNESS[difficulty] - 1
    strength = f"{abs(change):.0%} {'more' if change > 0 else 'less'}"
    about = f"Peeps have {strength} health and shield." if change else "Peeps as they were meant."
    more = {
        Difficulty.EASY: "It opens the next level, and pays as much as Normal.",
        Difficulty.NORMAL: "It can be won with three stars and no ranks.",
        Difficulty.HARD: f"Bring ranks. In the campaign, each star pays {FOR_A_STAR} marbles more.",
    }
    return Note(difficulty.capitalize(), about, more[difficulty])


def _warning(level: Level, packed: tuple[str, ...], to_be_had: tuple[str, ...]) -> str:
    wants = [
        f"{peep.name} ({' or '.join(answers[:2])})"
        for peep in packing.unanswered(level, packed)
        if (answers := [name for name in peep.answers if name in to_be_had])
    ]
    return f"Nothing packed answers {listed(wants[:MOST_NAMED], 'or')}." if wants else ""
