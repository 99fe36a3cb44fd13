"""What signs and folk say once their news is out of date."""

SIGNS_ONCE_OPEN = {("hall", "3"): "The clock tower. All three parts are in, so up you go."}
"""By room and number, for when that room's gate is open."""

SIGNS_AFTER_DINNER = {
    ("hall", "3"): "The clock tower. In working order, thanks to a dog.",
    ("landing", "1"): "Disturbed.",
}

TALK_AFTER_DINNER = {
    "porter": ("Six o'clock. I am off duty.", "I find that I have nowhere else to stand."),
    "porter-at-last": (
        "I heard it strike. I have had to sit down, inwardly.",
        "Go in again, if you would like to see it all once more. She will not get up.",
    ),
    "keeper": ("Ask me the time. Go on.", "It is SIX. I may keep it there a while, to look at."),
    "snail": ("Eleven years to cook, and nine seconds to eat.", "I have started on breakfast."),
    "goldfish": ("Hello! Is it nearly dinner?", "Was it? Did I enjoy it?"),
    "pigeon": ("This window opened at six.", "It is now closed for dinner."),
    "pigeon-counter": ("There are eleven years of post to go out.", "Most of it is about Tuesday."),
}
"""By a room's `character`."""
