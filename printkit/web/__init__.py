"""The browser app: take options over HTTP, call the API in worker processes, and report."""
