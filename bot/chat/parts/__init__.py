"""What messages are made of: controls, widgets, common phrases and pictures."""
