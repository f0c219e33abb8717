"""What each request does to the evening. One that is refused raises PlayerError."""
