"""Values for the variables of a pattern: those that the reader tags, and those that can be proved."""
