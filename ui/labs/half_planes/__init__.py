"""The half-plane lab: its settings, its picture and its views."""
