"""The classes of non-sentential utterance, after Dragone and Lison."""
