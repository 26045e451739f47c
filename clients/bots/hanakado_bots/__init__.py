"""Opponents, an arena, and adapters for PettingZoo and OpenSpiel."""
