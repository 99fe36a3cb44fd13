"""Three Credits: devices → commands → rules → events → picture and sound."""
