"""Games on their way to and from the store."""
