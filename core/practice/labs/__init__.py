"""The coding labs: what each blank is tried on, and a student's own data when a lab is homework."""
