"""Datasets of published records: reading them, judging them and searching them."""
