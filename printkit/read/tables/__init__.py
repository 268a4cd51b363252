"""In: a spreadsheet, or a CSV, Markdown, JSON or YAML file. Out: its tables, as rows that know their lines."""
