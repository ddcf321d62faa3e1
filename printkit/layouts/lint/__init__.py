"""Warnings for whatever a user's layout or theme says to no effect."""
