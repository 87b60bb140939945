"""Dialogues as other tools write them."""
