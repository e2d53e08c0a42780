"""The notation of games whose cards are carried from one pile to another."""
