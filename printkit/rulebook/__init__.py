"""In: Markdown pages and a kit. Out: rules and examples, and their verification."""
