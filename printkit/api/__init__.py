"""One function a command, joining the stages."""
