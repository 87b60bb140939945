"""Check and test a Rasa bot that uses Sayso.

Example: sayso rasa check my_bot/
"""
