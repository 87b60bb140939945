"""From a speaker's turns to the claims of a profile, and the upkeep of those claims."""
