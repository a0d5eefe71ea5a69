"""Plans on-call shifts."""
