"""For developers: what the tests, the benchmark and the screenshots share."""
