"""The Report view: the PDF as it will be saved, and what the analyst adds to it."""
