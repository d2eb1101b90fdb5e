"""Seeded random programs in the language of experiments."""
