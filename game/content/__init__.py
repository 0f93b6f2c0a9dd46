"""Typed designs, and the loaders that read them from players' files."""
