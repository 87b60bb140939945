"""What a profile may hold: the claims that were made or implied, where they are worth keeping."""
