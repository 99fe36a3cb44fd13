"""Imported by Python as it starts. Start-up makes no garbage, so it need not look for any."""

import gc

gc.disable()
