"""Showing a sketch, and drawing on one."""
