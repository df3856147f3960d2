- id: easecheck-gate
  name: Easing Change Checklist
  description: Checks the easing sources and shaders of an Effekseer checkout. Needs easecheck on the PATH.
  language: system
  entry: easecheck gate . --source-only
  pass_filenames: false
  # A filter on files would not see deletions.
  always_run: true
