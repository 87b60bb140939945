"""Train the reader: cases, the examples made of them, the network in torch, and the recipe."""
