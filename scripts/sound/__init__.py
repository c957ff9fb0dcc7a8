"""Mosca's sound effects and music, synthesised from sines and seeded noise."""
