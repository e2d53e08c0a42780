"""What one tap does: finding it, the step that it makes, following a line, dead ends."""
