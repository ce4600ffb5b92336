"""What runs inside a lab's notebook, on the student's machine. The app only reads these files as text.

They are joined into one folded cell, so they share their names, and import nothing of ours but each other.
"""
