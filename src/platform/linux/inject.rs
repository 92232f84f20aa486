//! Writes taps to a touch device.
