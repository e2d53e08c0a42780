"""What every picture is made of: inks, shapes, lettering, cards and cloth."""
