"""What surrounds the games: the launcher, addresses, the shared menus, settings and saves."""
