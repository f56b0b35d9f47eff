"""The decision rule, the reasons for findings, and the verbal scale."""
