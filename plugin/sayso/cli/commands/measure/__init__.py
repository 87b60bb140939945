"""Reproduce a published figure."""
