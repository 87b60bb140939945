"""The details of a plan, found by type and role, since people give them in pieces and in any wording."""
