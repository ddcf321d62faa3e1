"""The version, apart so that every layer may print it."""

VERSION = "1.3.0"
