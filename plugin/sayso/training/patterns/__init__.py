"""Learn entailment patterns from a single corpus, after Dagan and Glickman (2004), section 4."""
