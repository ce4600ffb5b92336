"""The coding labs: notebooks with blanks, whose checks name the mistake."""
