"""A turn as utterances: where each begins, what it drops, whom it addresses and what it does."""
