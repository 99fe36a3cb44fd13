"""The buttons that perform each entry of the move list. tests/bots/record.py writes them.

They are written as the trials' solutions are.
"""

PERFORMANCES = {
    "Nip": ".*16 S .*25",
    "Tuck": ".*16 S .*12 S .*30",
    "Last Word": ".*16 S .*12 S .*15 S .*48",
    "Up, Boy": ".*16 US .*75",
    "Ankle Biter": ".*16 DS .*31",
    "Hot Dog": ".*16 R r*18 Dr dr*3 drS dr*16 .*22",
    "Drop It": ".*16 T .*45",
    "Flying Nip": ".*16 X .*2 S .*26",
    "Howl": ".*16 US .*42 X x*3 UxS x*14 .*16",
    "Sit": ".*16 X x*5 Rx rx*15 . DS .*31",
    "Stay": ".*16 X x*5 Rx rx*15 . DS .*37",
    "Dash": ".*16 X x*11 xO x*28",
    "Hook": ".*16 T .*71",
    "Double jump": ".*16 X x*19 X x*49",
    "Jump": ".*16 X .*30 X x*45",
    "Wall jump": ".*16 RX rx*29 LX lx*30 RX rx*19",
    "Slide": ".*16 R r*15 Dr dr*29 r*44",
    "Drop": ".*16 D d*5 dX d*11",
    "Climb, enter": ".*16 R r*17 U u*61",
    "Lock on": ".*16 K k*19 Lk lk*39 k*30",
    "Roll": ".*16 K k*58 RXk k*42",
    "Backflip": ".*16 K k*58 LXk k*24",
    "Parry": ".*75 RS .*25",
    "Perfect parry": ".*120 RS .*27",
    "Bad Dog": ".*80 RS .*17 S .*42",
    "Time Cancel": ".*16 US .*18 C X x*11 xS x*12 .*14",
    "Feint": ".*16 S .*3 C .*20 S .*25",
    "Take it back": ".*16 S .*2 X x*45",
    "Recover": ".*160 X .*14",
    "Bark": ".*16 T .*30",
}
