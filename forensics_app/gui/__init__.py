"""The desktop window, in PySide6. It changes a case only through `forensics_app.verbs`."""
