"""Internal. The daily's pure rules: its days, its questions and its streaks."""
