"""The Streamlit app: a shell around every page, shared widgets, and each page's sections."""
