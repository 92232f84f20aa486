"""Long runs of the built program. Start them with tests/endure."""
