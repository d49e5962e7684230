"""What is particular to each lab: its settings and its pictures."""
