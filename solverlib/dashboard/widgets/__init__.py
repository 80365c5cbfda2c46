"""What several pages draw: boards, pickers, the upload dialog and downloads."""
