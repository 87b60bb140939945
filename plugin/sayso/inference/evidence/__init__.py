"""From a dialogue of any length, the few pieces that bear on a hypothesis."""
