"""What one screen is sent."""
