"""Training for the alignment reasoner, and the thesis's comparisons."""
