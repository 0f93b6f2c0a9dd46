"""A small scalable widget layer."""
