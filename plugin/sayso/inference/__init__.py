"""From a hypothesis and a dialogue to a verdict: evidence, reasoners and their combiner."""
