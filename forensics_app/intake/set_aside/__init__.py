"""Quotations, signatures, notices and other words that are not the author's."""
