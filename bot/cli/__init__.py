"""The bisley-bot command, and the one place where the parts are wired together."""
