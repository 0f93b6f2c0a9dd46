"""The panels of the battle screen that every ruleset shares."""
