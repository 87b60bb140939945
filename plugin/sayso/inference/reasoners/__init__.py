"""The symbolic reasoners. Each judges a hypothesis by itself, and imports none of the others."""
