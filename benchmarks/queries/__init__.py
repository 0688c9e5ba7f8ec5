"""The same odds asked of two libraries. Each function gives its figures in millionths."""
