"""What the castle adds to a fight: rooms that join, hazards, machines, prizes and death."""
