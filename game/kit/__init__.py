"""What views and screens are made of: sprites, text, menus, particles and music."""
