"""Rasa's events, as turns."""
