site_name: Rulespy
site_description: Combat rules, calculators and fight trackers for five tabletop games. Works offline.
# No site_url: one build then works on any host, port and sub-path.
strict: true

theme:
  name: material
  custom_dir: sitegen/theme
  font: false
  favicon: assets/icons/icon.svg
  palette: { scheme: default, primary: custom, accent: custom }

plugins: []
hooks:
  - sitegen/hook.py

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - sane_lists
  - tables
  - pymdownx.superfences
  - toc: { toc_depth: 2 }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

not_in_nav: |
  /calculators/*/
  /fight/*/players.md
  /manual/api-*.md

# The games go in after the first entry, from the front matter of each docs/<game>/index.md.
nav:
  - Home: index.md
  - Calculators: calculators/index.md
  - Games side by side: compare.md
  - Manual:
      - manual/my-character.md
      - manual/table.md
      - manual/stat-lines.md
      - manual/preparing.md
      - manual/tracker.md
      - manual/matches.md
      - manual/saves.md
      - manual/hosting.md
      - manual/house-rules.md
      - manual/api.md
      - manual/extending.md
      - manual/performance.md
  - Credits: credits.md
