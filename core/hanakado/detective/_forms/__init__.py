"""Reads and writes the formats that callers use: JSON, sheets and notation."""
