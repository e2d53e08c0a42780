"""What a game is declared with: its deal, its rules, and how it measures progress."""
