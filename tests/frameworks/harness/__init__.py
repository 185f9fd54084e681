"""What the tests on real frameworks share. docs/testing.md shows how to use it."""
