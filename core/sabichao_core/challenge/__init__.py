"""Internal. A challenge: a fixed list of questions that each person plays alone, with standings in common."""
