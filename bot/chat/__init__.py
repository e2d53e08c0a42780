"""The Discord side: it turns interactions into calls on `bot.play`, and results into messages."""
