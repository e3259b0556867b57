"""Internal. The use cases of challenges."""
