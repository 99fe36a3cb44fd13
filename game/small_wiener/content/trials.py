"""The twelve trials. A button's name in braces is shown as its prompt."""

from dataclasses import dataclass
from typing import NamedTuple

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.happenings import What


class Step(NamedTuple):
    """Done by an event of this kind and, if one is given, this name."""

    words: str
    what: What
    name: str = ""


@dataclass(frozen=True)
class Trial:
    """Its steps must come in order, with none of `spoilt_by` between them."""

    name: str
    label: str
    advice: str
    hint: str
    """For whoever is stuck: what usually goes wrong."""
    dummy: str
    steps: tuple[Step, ...]
    spoilt_by: tuple[What, ...] = (What.COMBO_ENDED,)
    lends_meter: bool = False
    abilities: frozenset[Ability] = frozenset()


_LAUNCH = Step("{up}{square} Up, Boy", What.HIT, "launcher")
_AIR_SLASH = Step("{cross} then {square} in the air", What.HIT, "air-slash")
_BOUNCE = Step("{down}{square} in the air", What.BOUNCED)

TRIALS = {
    trial.name: trial
    for trial in (
        Trial(
            "first-chain",
            "First Chain",
            "Once a hit lands, {square} cuts it short and starts the next. That is a chain.",
            "Stand close, and press {square} in a quick, even beat.",
            "stand",
            (
                Step("{square} Nip", What.HIT, "slash-1"),
                Step("{square} Tuck", What.HIT, "slash-2"),
                Step("{square} Last Word", What.HIT, "slash-3"),
            ),
        ),
        Trial(
            "low-to-high",
            "Low to High",
            "Hold {down} or {up} to aim the next hit. No move repeats in one chain.",
            "Stand close, and press for the next move as soon as each one lands.",
            "stand",
            (
                Step("{down}{square} Ankle Biter", What.HIT, "low"),
                Step("{square} Tuck", What.HIT, "slash-2"),
                _LAUNCH,
            ),
        ),
        Trial(
            "pogo",
            "Sit, Sit, Sit",
            "Jump above the dummy and slash down to bounce, three times without landing.",
            "Hold {cross} to clear its head. Press {down}{square} each time you fall toward it.",
            "stand",
            (_BOUNCE, _BOUNCE, _BOUNCE),
            spoilt_by=(What.LANDED,),
        ),
        Trial(
            "through-the-darts",
            "Through the Darts",
            "Darts miss a running or sliding dog. Press {down} at a run to slide.",
            "Back off and run at a dart. Near the dummy, press {down} and then {square}.",
            "light",
            (
                Step("Run or slide through a dart", What.GRAZED),
                Step("{square} in a slide", What.HIT, "slide-attack"),
            ),
            spoilt_by=(What.HURT,),
        ),
        Trial(
            "drop-it",
            "Drop It",
            "A guard stops the sword, but not the teeth.",
            "From too far, {triangle} only barks. Walk right up to it.",
            "guard",
            (
                Step("{triangle} Grab, up close", What.BROKE_GUARD),
                Step("{square} Hit it while it reels", What.HIT, "slash-1"),
            ),
        ),
        Trial(
            "roll-over",
            "Roll Over",
            "Hold {r1} to lock on, and press forward and {cross}. A shield is slow to turn.",
            "Roll from close by, and keep {r1} held so that you turn to face it.",
            "shield",
            (
                Step("Hold {r1}, forward {cross} Roll through", What.ROLLED_PAST),
                Step("{square} Hit its back", What.HIT),
            ),
            spoilt_by=(What.SHIELDED, What.BROKE_GUARD, What.HURT),
        ),
        Trial(
            "parry",
            "Not Today",
            "Just before its swing lands, tap toward it together with {square}.",
            "Holding forward only attacks. Stand still, and tap both as the ring closes.",
            "swing",
            (Step("Parry: tap forward and {square}", What.PARRIED),) * 2,
            spoilt_by=(),
        ),
        Trial(
            "counterattack",
            "Bad Dog",
            "Parry at the last instant for half a meter, then spend it at once.",
            "For a perfect parry, let the ring close, and tap a blink later.",
            "swing",
            (
                Step("Forward {square} Perfect parry", What.PARRIED_PERFECTLY),
                Step("{square} Counterattack", What.HIT, "counterattack"),
            ),
            spoilt_by=(What.TELEGRAPHED,),
        ),
        Trial(
            "fetch",
            "Fetch",
            "A parry stops a spiked ball. A perfect one sends it home.",
            "Stand well back, and parry as the ball reaches your nose.",
            "heavy",
            (
                Step("Forward {square} Perfect parry", What.REFLECTED),
                Step("Let the ball hit the dummy", What.HIT, "ball"),
            ),
            spoilt_by=(What.HURT,),
        ),
        Trial(
            "air-chain",
            "Off the Lead",
            "Launch it, and hold {cross} to jump after it.",
            "Steer toward it as you rise, and press {square} when you are level with it.",
            "stand",
            (_LAUNCH, _AIR_SLASH, Step("{down}{square} Sit", What.HIT, "air-down")),
        ),
        Trial(
            "feint",
            "Made You Look",
            "It counters any swing that it sees. Press {square} and {l1} together, to show it one.",
            "Stand near enough to hit it, and let it swing at nothing before you do.",
            "counter",
            (
                Step("{square}{l1} Cancel the wind-up", What.BAITED),
                Step("{square} Hit it while it stumbles", What.HIT),
            ),
            spoilt_by=(What.CAUGHT,),
            lends_meter=True,
        ),
        Trial(
            "time-juggle",
            "Borrowed Time",
            "A Time Cancel ends the chain, so every move can be used again.",
            "Press {l1} as Howl lands, let go of {up}, and press {square} at once.",
            "stand",
            (
                _LAUNCH,
                _AIR_SLASH,
                Step("{up}{square} Howl", What.HIT, "air-up"),
                Step("{l1} Time Cancel", What.TIME_CANCELLED),
                Step("{square} Again, before it lands", What.HIT, "air-slash"),
            ),
            lends_meter=True,
        ),
    )
}
