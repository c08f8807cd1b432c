"""Real servers, databases and browsers, for the tests, the benchmarks and the screenshots."""
