"""The live room: one QR code, and the whole hall takes part."""
