"""Say what a dialogue entails about its participants, with evidence."""
