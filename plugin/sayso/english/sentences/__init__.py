"""Phrases and clauses as rows of words, and the changes that make one from another."""
