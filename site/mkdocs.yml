site_name: printkit
site_description: Print-and-play games, with rules whose every example has been played.
site_dir: ../build/site
theme:
  name: material
  custom_dir: theme
  font: false
  features: [navigation.footer, navigation.top, content.code.copy]
  icon: {logo: material/dice-5}
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: indigo
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: indigo
      toggle: {icon: material/weather-sunny, name: Switch to light mode}
extra: {generator: false}
markdown_extensions:
  - admonition
  - def_list
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}
plugins:
  - printkit
# The pages of earlier editions are verified and printed, and not published.
exclude_docs: edition-*/
validation:
  anchors: warn
  omitted_files: warn
# The plugin lists each game after the home page.
nav:
  - Home: index.md
  - Manual:
      - Printing and assembly: manual/printing/index.md
      - From a spreadsheet to a rulebook: manual/designing/tutorial.md
      - Tables: manual/reference/tables.md
      - Cards without a layout: manual/designing/cards.md
      - Layouts: manual/reference/layout.md
      - Type: manual/reference/text.md
      - Pictures: manual/reference/pictures.md
      - Recipes for cards: manual/designing/recipes.md
      - Languages: manual/designing/languages.md
      - Rules pages and examples: manual/designing/rulebook.md
      - Verifying and comparing: manual/designing/examples.md
      - Writing a game's rules: manual/designing/engine.md
      - "The engine: reference": manual/reference/engine.md
      - Editions: manual/designing/editions.md
      - The site: manual/designing/site.md
      - Playing in a browser: manual/printing/playing.md
      - Playing and simulating: manual/designing/balance.md
      - Exports: manual/designing/exports.md
      - Command line: manual/reference/commands.md
      - Safety and limits: manual/reference/safety.md
      - Changelog: manual/changelog.md
      - Speed: manual/speed.md
      - Architecture: manual/architecture.md
