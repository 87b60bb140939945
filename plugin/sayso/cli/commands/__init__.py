"""Say what a dialogue entails about its participants, with evidence.

Example: sayso ask chat.txt "The user wants to cancel."
"""
