# Gates each pull request to Effekseer on the Change Checklist for easing.
name: easing gate
on: pull_request

jobs:
  # The archive runs on any Linux, so the job below can stay on the system that builds Effekseer.
  archive:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
        with: { repository: OWNER/easecheck, ref: COMMIT }
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with: { name: easecheck, path: build/packages/*.tar.gz }

  gate:
    needs: archive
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
