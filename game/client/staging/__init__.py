"""Animations that any ruleset's choreography can call for."""
