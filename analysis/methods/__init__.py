"""Attribution methods, one behind each name."""
