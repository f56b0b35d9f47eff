"""Exports of chats and social media."""
