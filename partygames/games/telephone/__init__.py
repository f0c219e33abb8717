"""Telephone: a phrase is drawn, the drawing described, and so on round the table."""
