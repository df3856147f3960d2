# Lists the effects that a pull request to Effekseer makes play differently.
name: effect diff
on:
  pull_request:
  # A pull request sees only its own cache and those of its base and the default branch, so a push fills that one.
  push: { branches: [master] }

jobs:
  # The archive runs on any Linux, so the job below can stay on the system that builds Effekseer.
  archive:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - id: cache
        uses: actions/cache@v4
        with: { path: build/packages/*.tar.gz, key: easecheck-COMMIT }
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/checkout@v4
        with: { repository: OWNER/easecheck, ref: COMMIT }
      - if: steps.cache.outputs.cache-hit != 'true'
        run: ./dev package
      - uses: actions/upload-artifact@v4
        with: { name: easecheck, path: build/packages/*.tar.gz }

  diff:
    needs: archive
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { path: base, ref: "${{ github.event.pull_request.base.sha }}" }
      - uses: actions/checkout@v4
        with: { path: head }
      # Your own steps go here: they build the runtime in base/build and in head/build.
      - uses: actions/download-artifact@v4
        with: { name: easecheck }
      # The effects are those of the base, since both sides can load them.
      - uses: OWNER/easecheck@COMMIT
        with:
          archive: easecheck-0.1.0-linux-x86_64.tar.gz
          args: >-
            diff runtime:base/build/Dev/Cpp/Effekseer/libEffekseer.a
            runtime:head/build/Dev/Cpp/Effekseer/libEffekseer.a
            base/Examples/Resources --html diff.html
      - if: failure()
        uses: actions/upload-artifact@v4
        with: { name: effect-diff, path: diff.html }
