"""What the service does beside answering requests."""
