"""What the users that turns name have claimed, across their conversations."""
