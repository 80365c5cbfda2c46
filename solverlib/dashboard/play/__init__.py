"""The Play page's sections."""
