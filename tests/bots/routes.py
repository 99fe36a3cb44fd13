"""Ways through the castle, as `Adventurer.follow` reads them."""

TO_THE_FORK = "moat guardroom lodge hall undercroft"
KITCHENS = """
    scullery larder range smokehouse boot-room $ smokehouse long-simmer plating-up pass
    broom-cupboard X dumbwaiter $ L undercroft
"""
BATHS = """
    towel-rail hot-and-cold standpipe deep-end looking-glass $ @ overflow L standpipe @ sluices @
    changing-room tub X drain $ L undercroft
"""
ROOKERY = """
    hall flyover sorting-office pigeonholes gutters lost-property $ washing-line pigeonholes
    open-sky counter dead-letters X chute L hall
"""
TOWER = "going-train @ eleventh-hour landing dial X"
CAMPAIGN = f"{TO_THE_FORK} {KITCHENS} {BATHS} {ROOKERY} {TOWER}"

EVERYTHING = f"""
    moat $ guardroom lodge hall undercroft {BATHS}
    scullery larder pantry $ larder range smokehouse boot-room $ smokehouse long-simmer plating-up
    pass broom-cupboard X dumbwaiter $ wine-cellar $ dumbwaiter L undercroft
    scullery larder flue $ larder scullery undercroft
    towel-rail @ $ hot-and-cold standpipe airing-cupboard $ standpipe soap-dish $ standpipe
    hot-and-cold towel-rail undercroft
    hall lodge guardroom moat front-gate $ moat guardroom lodge hall
    flyover sorting-office pigeonholes gutters lost-property $ washing-line pigeonholes
    drey $ pigeonholes weathervane $ pigeonholes open-sky counter dead-letters X chute $ L hall
    going-train $ @ eleventh-hour landing dial X
"""
"""It also takes the two first areas in the other order."""
