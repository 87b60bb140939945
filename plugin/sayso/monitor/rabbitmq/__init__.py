"""The queues that carry Rasa's events, and the workers that read them."""
