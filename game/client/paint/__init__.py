"""Colours, type and the raw material of pictures."""
