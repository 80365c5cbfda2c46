"""Playing every answer."""
