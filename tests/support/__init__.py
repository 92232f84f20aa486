"""What tests/board, tests/endure and tests/network share."""
