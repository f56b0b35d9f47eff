"""The Writings view: whose words will be analysed, and what was set aside."""
