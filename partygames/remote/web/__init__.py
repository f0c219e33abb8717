"""The door for phones and browsers, and the page that they load."""
