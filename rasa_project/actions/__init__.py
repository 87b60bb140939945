"""The custom actions of the example bot."""
