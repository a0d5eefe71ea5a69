"""Visible tests."""
