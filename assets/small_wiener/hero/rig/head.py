"""His head in profile, drawn around the middle of the skull."""

from assets.bakery.curves import Point, polygon, toward
from assets.bakery.svg import edged, ellipse, line, shape
from assets.small_wiener.hero.pose import Face, Pose
from assets.small_wiener.hero.rig.trailing import Flow, ear
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content.palette import FUR, INK, MOON, MOONBEAM, RUSSET, TAN, WINE

CROWN = (
    "M-8.5 3C-10.5-3-7.5-10-1-10.6C3.5-11 7.5-9.4 9.6-5.6C14-4 20-3.2 26-2.8C27.6-1 27 2.2 24.6 3.4"
)
CLOSED_SKULL = CROWN + "C20 5.6 14 6.8 8 8C3 10.5-6 9.5-8.5 3Z"
OPEN_SKULL = CROWN + "C19 4.4 13 3.6 7 4.6L5 9C0 10.5-6 9-8.5 3Z"
MUZZLE = shape("M1 12C-1 5 3 1.5 8 1.2C13 1 16-1 19-.6L29 0V12Z", TAN)
NOSE = "M22.6-3.4C25-4.4 28.4-4 28.8-2.2C29 0 27.4 1.6 25.8 1.4C23.8 .8 22.4-1.4 22.6-3.4Z"
SHINE_AND_SCAR = line("M24.4-2.8H26.8", MOONBEAM, 0.9) + line(
    "M11.5-3.6L12.4-1.8M13.8-3.2L14.5-1.8", RUSSET, 0.7
)
SKULL_TONES = Tones(FUR, f"{RUSSET}99", TAN)

JAW_HINGE = (3, 5)
JAW = "M-2-1L4-.5L18 0C18.4 2.2 16.5 3.4 14 3.6L-1 4.6Z"
LOWER_FANG = shape("M13.6 0L15.4-3.6L16.8 0Z", MOON)
UPPER_FANGS = shape("M17.5 3.4L19 7.4L20.6 3.6ZM10.6 3.6L11.8 6L13.2 3.6Z", MOON)
JAW_DROPS = {Face.SHOUT: 17, Face.HURT: 22, Face.GAPE: 48}

FROWN = line("M23.5 2.8C18 3.8 13 3.2 9.6 3.6L7.4 5.6", INK, 1)
TEETH = shape("M7 6.2L9.5 2.6L19 3L18 5Z", MOON, stroke=INK, stroke_width=0.8) + line(
    "M19 3.4L24 2.8M12 3V5.4M15 3V5", INK, 0.6
)
EYE = "M.4-5.8L8.4-3.2C7.6-.8 5.6-.2 3.8-.4C1.6-.8 .4-3 .4-5.8Z"
GLARE = (
    edged(EYE, MOON, INK, 0.65)
    + ellipse((5.7, -2.7), (1.6, 2.1), INK)
    + shape("M-1.4-8L9.8-4L9.4-2.2L-.6-5.4Z", INK)
    + shape("M2.5-8.8L7-7.4L7.4-5.8L3-7.4Z", TAN)
)
WINCE = line("M1-6L7-3L1-1.2", INK, 1.6)


def head(figure: Figure, centre: Point, pose: Pose, flow: Flow) -> None:
    skull = Joint(centre, pose.head_tilt, (pose.head_way, 1))

    def on_skull(x: float, y: float) -> Point:
        return toward(toward(centre, skull.turn, x * pose.head_way), skull.turn + 90, y)

    if pose.head_way < 0:
        flow = flow._replace(wind=flow.wind + 25)
    ear(figure, on_skull(-1, -7), flow, pose.ear_droop, is_near=False)
    if drop := JAW_DROPS.get(pose.face):
        gullet, chin = toward(JAW_HINGE, drop / 2, 12), toward(JAW_HINGE, drop, 16)
        figure.part(polygon([JAW_HINGE, (20, 2), gullet, chin]), Tones(WINE), skull, edge_width=0)
        way = 1 if pose.head_way > 0 else -1
        jaw = Joint(on_skull(*JAW_HINGE), skull.turn + drop * way, skull.scale)
        figure.part(JAW, Tones(TAN, FUR), jaw, shadow_depth=1.2)
        figure.detail(jaw.holding(LOWER_FANG))
        outline, mouth = OPEN_SKULL, UPPER_FANGS
    else:
        outline, mouth = CLOSED_SKULL, TEETH if pose.face is Face.GRIT else FROWN
    figure.part(outline, SKULL_TONES, skull, markings=MUZZLE, shadow_depth=1.7)
    figure.part(NOSE, Tones(INK), skull, edge_width=0)
    eye = WINCE if pose.face in {Face.HURT, Face.SHUT} else GLARE
    figure.detail(skull.holding(SHINE_AND_SCAR, mouth, eye))
    ear(figure, on_skull(-5, -6.4), flow, pose.ear_droop, is_near=True)
