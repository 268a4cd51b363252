"""What the studio's page shows of a design, as JSON and SVG."""
