"""Smoke, fire and shells. Nothing here touches the battle's dice."""
