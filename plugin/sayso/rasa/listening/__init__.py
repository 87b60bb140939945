"""From a new message to the slots' values and the record of the turn."""
