"""Let a few examples correct a watch."""
