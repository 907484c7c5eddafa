site_name: gearlab
site_description: Play with gears, then understand them.
site_dir: build/pages/manual
exclude_docs: |
  *.py
  __pycache__/
  /theme/

theme:
  name: material
  custom_dir: docs/theme
  font: false # The fonts would come from the network.
  icon:
    logo: material/cog
  features: [content.code.copy, navigation.footer, navigation.tabs, search.highlight]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: blue grey }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: blue grey }

extra_css: [extra.css]
extra:
  generator: false
  beside_the_pages: !ENV [BESIDE_THE_PAGES, false]
  polyfills: [assets/iframe-worker.js]

hooks: [scripts/manual_hooks.py]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - admonition
  - pymdownx.highlight
  - pymdownx.snippets: { check_paths: true }
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
  - toc: { permalink: true }

plugins:
  - search:
      separator: '[\s\-_.,:()]+'
  - offline
  - mkdocstrings:
      handlers:
        python:
          options:
            docstring_options: { returns_multiple_items: false, returns_named_value: false }
            docstring_section_style: list
            filters: ["!^_"]
            inherited_members: true
            line_length: 80
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_attribute_values: false
            show_bases: false
            show_labels: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false

nav:
  - Home: index.md
  - Tutorials:
      - tutorials/first-train.md
      - tutorials/first-homework.md
      - tutorials/first-kit.md
  - How to:
      - how-to/install.md
      - For pupils:
          - how-to/play.md
          - how-to/take-the-course.md
      - For teachers:
          - how-to/plan-a-course.md
          - how-to/publish.md
          - how-to/hand-out-pages.md
          - how-to/write-a-question.md
          - how-to/set-and-mark-a-quiz.md
          - how-to/set-puzzles.md
      - For programmers:
          - how-to/build-a-train.md
          - how-to/model-a-drive.md
          - how-to/model-a-transmission.md
          - how-to/use-the-widgets.md
          - how-to/find-tooth-counts.md
          - how-to/check-teeth.md
          - how-to/contribute.md
      - how-to/troubleshoot.md
  - Reference:
      - reference/index.md
      - reference/trains.md
      - reference/drives.md
      - reference/design.md
      - reference/widgets.md
      - reference/plots.md
      - reference/puzzles.md
      - reference/classroom.md
      - reference/numbers.md
      - reference/marking.md
      - reference/formats.md
      - reference/limits.md
      - reference/performance.md
      - Changelog: reference/changelog.md
  - Explanation:
      - explanation/model.md
      - explanation/trust.md
      - explanation/glossary.md
      - explanation/architecture.md
      - explanation/testing.md
