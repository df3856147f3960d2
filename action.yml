name: easecheck
description: Puts easecheck on the PATH, runs one command of it, and adds the result to the job's summary.

inputs:
  args:
    description: >-
      The command, such as `run node:src/easing.ts`. Quotes group words; nothing is expanded. With none, the action
      only installs.
    default: ""
  archive:
    description: >-
      A .tar.gz from `./dev package`. With none, the action builds easecheck, which takes a runner or container with
      Debian 12.
    default: ""

runs:
  using: composite
  steps:
    - id: source
      if: inputs.archive == ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action/cache-key"'
    - if: inputs.archive == ''
      uses: actions/cache@v4
      with:
        path: ${{ steps.source.outputs.folder }}
        key: easecheck-${{ runner.arch }}-${{ steps.source.outputs.hash }}
        restore-keys: easecheck-${{ runner.arch }}-
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action/install"'
      env:
        INPUT_ARCHIVE: ${{ inputs.archive }}
        CCACHE_DIR: ${{ steps.source.outputs.folder }}
    - if: inputs.args != ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action/run"'
      env:
        INPUT_ARGS: ${{ inputs.args }}
