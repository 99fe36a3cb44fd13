"""The words to type: everyday ones that a child can read, using every letter of the alphabet."""

_SEA = """
    anchor bay beach boat bubble buoy cabin canoe captain cargo clam coast compass coral cove crab
    crew current deck deep dive dock dolphin drift eel ferry fin fish float foam gull island jelly
    kayak kelp lagoon lobster map mast mermaid net oar ocean octopus otter oyster paddle pearl
    pebble penguin pier pirate puffin raft reef ripple rope rudder sail sailor salt sand sea seal
    seaweed shark shell ship shore shrimp splash sponge squid starfish surf swim tide treasure tuna
    turtle voyage walrus water wave whale yacht
"""
_OFFICE = """
    agenda badge box button chair chart clock coffee copy desk email folder glasses ink jacket key
    laptop letter lunch meeting memo mouse mug note office paper pencil phone pocket printer report
    shirt shoe sock stamp stapler tie wallet watch
"""
_WEATHER = """
    breeze cloud dawn fog frozen moon rain rainbow sky snow star storm summer sun sunset thunder
    wind winter
"""
_DOING = """
    bounce breathe carry climb dance dream explore fix giggle glide help hope hurry juggle jump kick
    laugh listen mix paint play pull push reach relax rescue rise shout sing smile sneeze spin
    squeeze think tumble wiggle wish wobble zoom
"""
_DESCRIBING = """
    blue brave bright busy calm clever dizzy extra fancy fuzzy gentle giant golden green happy
    jolly kind lazy little lucky proud purple quick quiet shiny silly silver sleepy soggy strong
    tiny warm yellow
"""
_EVERYDAY = """
    apple balloon banana basket blanket book bread castle cheese cookie dragon duck family fox
    friend frog garden home honey jam kite kitten ladder lemon magic music noodle orange picnic
    pillow pizza puppy puzzle queen rabbit robot rocket story tiger towel umbrella violin window
    zebra
"""

WORDS = tuple((_SEA + _OFFICE + _WEATHER + _DOING + _DESCRIBING + _EVERYDAY).split())
