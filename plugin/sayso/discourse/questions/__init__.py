"""Questions, kept as the statements that their answers complete."""
