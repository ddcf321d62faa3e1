"""The routes of the app, in one file for each screen or group of screens."""
