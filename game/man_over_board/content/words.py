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

_LEFT_HALF = """
    add after age art award aware bad badge bag bar barge base bat bead bear beard beast beat bed
    bee beef beet best better brag brass brave bread breeze cab cage car card care cart case cast
    cat cave crab craft crate crew dare dart date deaf dear deer desert draw dress ear east eat edge
    egg extra face fact fade far fast fear feast feed feet few free freeze gas gate gear grab grade
    grass great greet race raft rare rat read red rest reward sad safe save scarf sea seat secret
    see seed set stage star stare start stew straw street swear sweet tag taste tax tea test text
    trade treat tree vase vest wade wag was waste water wave wax wear web weed west wet zebra
"""
_RIGHT_HALF = """
    hill him hip hippo holly holy honk hoop hop hook hull hulk hum hump hunk hymn ill imp in
    ink inky inn ion join jolly joy jump jumpy junk kilo kiln kimono kin limp link lion lip lily
    look loom loon loop loopy lull lump lumpy milk milky mill million mink minion minimum
    mom monk moo moon mop mum mummy my nil ninny no nook noon nun nylon oh oil oily oink on onion
    only opinion phony pill pin pink pinky pip plum plump ploy polo pony pool pop poppy pull pulp
    pump pumpkin pun punk puny pup pupil puppy union unpin up uphill upon yolk you yum yummy yoyo
"""

LEFT_HALF_WORDS = tuple(_LEFT_HALF.split())
RIGHT_HALF_WORDS = tuple(_RIGHT_HALF.split())
"""Each is typed wholly on its own half of a QWERTY keyboard."""

MOST_OWN_WORDS = 500
LONGEST_OWN_WORD = 30
"""A player's own list travels in saves and links, which these keep small."""
