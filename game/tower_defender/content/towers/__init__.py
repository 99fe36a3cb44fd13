"""Every tower, in the order of the shop. A module for each category holds its entries."""

from game.tower_defender.content.towers import area, beam, cloud, eject, expand, spray, vertical

TOWERS = {
    kind.name: kind
    for drawer in (eject, beam, spray, cloud, vertical, expand, area)
    for kind in drawer.KINDS
}
