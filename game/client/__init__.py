"""The window. Only this package uses pygame."""
