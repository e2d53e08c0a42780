"""A crowd that uses every command and control at random, and what must hold whatever it does."""
