"""What an analyst does to a case; the window and the command line both call these."""
