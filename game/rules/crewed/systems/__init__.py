"""One esper processor for each phase of a round."""
