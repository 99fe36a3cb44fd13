"""The menus between battles, laid out on the toymaker's desk."""
