"""Exact results of a program, from CPython running it over every sequence of draws."""
