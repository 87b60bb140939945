"""Rebuild a shipped weight, or tune one on your own data."""
