"""Rules that turn votes into winners, seats and majorities."""
