"""Measurements of the speed and size targets. Run each as `python -m benchmarks.NAME`."""
