"""A way to clear each trial, for the player to watch. tests/bots/record.py writes them.

Each word is one tick's buttons as a replay writes them, or `.` for none; `*` repeats it.
"""

SOLUTIONS = {
    "first-chain": ".*30 R r*37 .*16 S .*12 S .*15 S .*24",
    "low-to-high": ".*30 R r*37 .*16 DS d*14 S .*15 US u*20",
    "pogo": ".*30 R r*34 .*16 X x*5 Rx rx*17 DS .*31 DS .*43 DS .*15",
    "through-the-darts": ".*50 R r*12 Dr dr*4 drS dr*16",
    "drop-it": ".*30 R r*37 .*16 T .*28 S .*12",
    "roll-over": ".*30 R r*34 .*6 K k*19 RXk rk*8 k*14 Sk k*12",
    "parry": ".*30 R r*19 .*25 RS .*128 RS .*6",
    "counterattack": ".*30 R r*19 .*30 RS .*17 S .*19",
    "fetch": ".*124 RS .*28",
    "air-chain": ".*30 R r*39 .*16 US .*42 RX rx*5 xS x*12 R r DrS r*15",
    "feint": ".*30 R r*37 .*26 S .*3 C .*20 S .*12",
    "time-juggle": ".*30 R r*39 .*16 US .*42 RX rx*5 xS x*12 US .*14 C .*4 S .*12",
}
