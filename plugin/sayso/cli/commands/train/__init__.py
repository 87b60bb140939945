"""Rebuild a shipped weight, or tune one on your own data.

Example: sayso train cases cases.txt --out my_models/
"""
