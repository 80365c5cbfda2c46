"""Playing every answer for each value of a parameter, or on several lists."""
