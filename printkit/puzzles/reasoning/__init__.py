"""What a kind builds its reasoning from: deductions, the facts behind them, steps, and their words."""
