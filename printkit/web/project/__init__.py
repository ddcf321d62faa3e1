"""A project as a screen sees it: values by key, the files behind them, and changes to them."""
