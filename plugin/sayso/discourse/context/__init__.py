"""The state of the dialogue, what a rule sees of it, and how a rule changes it."""
