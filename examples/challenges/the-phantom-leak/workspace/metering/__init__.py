"""Turns radio frames from water meters into readings."""
