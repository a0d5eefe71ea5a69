"""The nightly station report."""
