# Regenerates the golden vectors of a repository that has curves of its own, and says what moved.
name: easing vectors
on: pull_request

jobs:
  vectors:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/easecheck@COMMIT
        with:
          args: vectors generate regenerated --extend easecheck.curves
      # If the next step fails for a change that you meant, commit these files in place of the old ones.
      - uses: actions/upload-artifact@v4
        with: { name: vectors, path: regenerated }
      - run: easecheck vectors diff vectors regenerated
