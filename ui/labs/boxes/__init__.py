"""What the interval and rectangle labs share, as an interval is a box in one dimension."""
