"""The frame around every page: navigation, settings, links, words and memory."""
