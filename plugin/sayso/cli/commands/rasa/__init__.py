"""Check and test a Rasa bot that uses Sayso."""
