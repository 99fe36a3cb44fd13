"""What the Levels page says of each map."""

from datetime import date

from game.tower_defender.career.campaign import number_of
from game.tower_defender.career.ledger import Ledger
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.rules.generation import rating_of
from game.tower_defender.view.desk.levels import Poster

DAILY = "The same map for everyone, and a new one tomorrow. It lends you eight towers to suit it."
RANDOM = "A new map whenever you like, with a link to share. It lends you eight towers to suit it."
ENDLESS = "The waves grow until the keep falls. How far can you get?"
SAND = "Every tower, credits to burn, and any peep at a press."


def campaign_poster(ledger: Ledger, level: Level) -> Poster:
    standing, number = ledger.standing, number_of(level)
    poster = _poster(ledger, level, f"{number}. {level.name}", f"Level {number}", level.problem)
    if level not in standing.open_levels:
        return poster._replace(about=f"Win level {number - 1} to open it.", is_locked=True)
    medals = tuple(each for each in Difficulty if standing.stars(level, each))
    return poster._replace(medals=medals)


def daily_poster(ledger: Ledger, level: Level, day: date) -> Poster:
    poster = _poster(ledger, level, "Daily map", f"{day.day} {day:%B}: {level.name}", DAILY)
    return poster._replace(rating=rating_of(level), icon="icon-daily")


def random_poster(ledger: Ledger, level: Level) -> Poster:
    poster = _poster(ledger, level, "Random map", level.name, RANDOM)
    return poster._replace(rating=rating_of(level), icon="icon-die")


def endless_poster(ledger: Ledger, level: Level) -> Poster:
    standing = ledger.standing
    best = standing.records.waves.get(standing.difficulty)
    remark = f"Best on {standing.difficulty.capitalize()}: wave {best}" if best else "No record yet"
    poster = _poster(ledger, level, "Endless", level.name, ENDLESS)
    return poster._replace(stars=None, remark=remark, icon="icon-endless")


def sandbox_poster(ledger: Ledger) -> Poster:
    poster = _poster(ledger, SANDBOX, "Sandbox", "Sandbox", SAND)
    return poster._replace(stars=None, remark="Try anything", icon="icon-sandbox")


def _poster(ledger: Ledger, level: Level, name: str, heading: str, about: str) -> Poster:
    battle, stars = ledger.battle_at(level.address), ledger.standing.best_stars(level)
    return Poster(level, name, heading, about, stars, battle=battle.progress if battle else "")
