"""Homework: longer problems, sheets to print, and quizzes for a course system."""
