"""A lecturer's deck: what it holds, how it is saved and read, and how it is compiled. No Streamlit."""
