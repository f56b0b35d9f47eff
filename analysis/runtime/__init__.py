"""Threads, clusters, progress, repeatable draws and the kept fit."""
