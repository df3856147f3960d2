name: Easing Change Checklist
description: Runs easecheck gate on an Effekseer checkout, after the steps that build its runtime and editor.

inputs:
  runtime:
    description: The built runtime library, such as build/Dev/Cpp/Effekseer/libEffekseer.a.
    required: true
  editor:
    description: The built EffekseerCore.dll.
    required: true
  checkout:
    description: The top of the Effekseer checkout.
    default: .
  base:
    description: The revision to compare with. It must have been fetched.
    default: ${{ github.event.pull_request.base.sha }}
  sarif:
    description: Where to write a SARIF file, if one is wanted.
    default: ''

runs:
  using: composite
  steps:
    - name: Build easecheck
      shell: bash
      run: '"$GITHUB_ACTION_PATH/../../dev" build'
    - name: Run the gate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/run.sh"'
      env:
        EASECHECK: ${{ github.action_path }}/../../build/bin/easecheck
        INPUT_RUNTIME: ${{ inputs.runtime }}
        INPUT_EDITOR: ${{ inputs.editor }}
        INPUT_CHECKOUT: ${{ inputs.checkout }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_SARIF: ${{ inputs.sarif }}
