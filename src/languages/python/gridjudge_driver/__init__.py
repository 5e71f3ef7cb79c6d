"""Describes a Python submission, and makes calls in it. ../../README.md gives the protocol."""
