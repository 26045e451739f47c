"""Lets a program play Four Corner Detective: it can feel a card, and work out the likely codes."""
