"""Sketches as timed strokes on a fixed canvas, and their rendering in a terminal."""
