"""Reproduce a published figure.

Example: sayso measure nsu nsu_labels.jsonl
"""
