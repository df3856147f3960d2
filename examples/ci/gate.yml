# Gates each pull request to Effekseer on the Change Checklist for easing.
name: easing gate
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

  gate:
    needs: archive
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 2 } # A pull request is checked out as a merge, whose first parent is the base.
      # Your own steps go here: they set up .NET, and build the runtime and the editor.
      - run: sudo apt-get update && sudo apt-get install -y libvulkan1 mesa-vulkan-drivers
      - uses: actions/download-artifact@v4
        with: { name: easecheck }
      - uses: OWNER/easecheck@COMMIT
        with:
          archive: easecheck-0.1.0-linux-x86_64.tar.gz
          args: >-
            gate . --base HEAD^
            --with runtime:build/Dev/Cpp/Effekseer/libEffekseer.a
            --with editor:Dev/release/EffekseerCore.dll
