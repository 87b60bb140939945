"""What the rules can do. An effect returns `None` where it does not find what it needs."""
