"""Distances, routes and lines on square boards, hex boards and graphs."""
