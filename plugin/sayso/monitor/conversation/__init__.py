"""One conversation in memory, and the Rasa events that it may be made from."""
