"""The chapters of a puzzle book or a class pack, each as a list of pages that have no numbers yet."""
