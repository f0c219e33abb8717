"""What each language needs for typed words to be compared: spellings, forms and scripts."""
