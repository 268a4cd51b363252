"""Reads tables. To add a format, write a module that returns `Lines`, and call it from `files`.

In: a workbook, or a CSV, Markdown, JSON or YAML file. Out: a Table for each sheet, whose rows know their lines.
"""
