"""Formats with fields: JSON, JSON Lines, CSV and TSV."""
