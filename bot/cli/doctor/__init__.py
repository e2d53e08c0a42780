"""`bisley-bot doctor`: what a program can check of a set-up. It only ever reads."""
