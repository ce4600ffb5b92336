"""The editor of a lecturer's decks."""
