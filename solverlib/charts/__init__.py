"""Data frames to Altair charts, for the dashboard and for notebooks."""

from solverlib.charts.csv_export import csv_text
from solverlib.charts.letters import length_chart, letter_chart, position_heat_map

__all__ = ["csv_text", "length_chart", "letter_chart", "position_heat_map"]
