"""Seats, running battles, batches and saves."""
