"""Tower Defender: tin towers against wind-up hordes."""
