"""What the drawing games share."""
