"""Exports of chats and social media. Each platform describes its messages for `messages.py`."""
