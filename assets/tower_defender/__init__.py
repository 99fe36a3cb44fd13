"""The art and sound of Tower Defender."""
